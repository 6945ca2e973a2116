#include "editor/editing/editing_features.hpp"

#include "editor/editing/map_planner.hpp"
#include "editor/editing/selection.hpp"
#include "editor/editing/selection_tools.hpp"
#include "editor/editing/shape_tools.hpp"
#include "editor/editing/stamp_tool.hpp"
#include "editor/editing/symmetry_guide.hpp"
#include "editor/editing/unit_roster.hpp"

namespace rangelab::editor {

void add_editing_features(Editor& editor) {
    editor.add_tool<ReplaceTool>();
    editor.add_tool<LineTool>();
    editor.add_tool<RectangleTool>();
    editor.add_tool<EllipseTool>();
    editor.add_tool<ScatterTool>();
    editor.add_tool<BoxSelectTool>();
    editor.add_tool<WandTool>();
    editor.add_tool<SameTerrainTool>();
    editor.add_feature<SymmetryGuide>();
    editor.add_feature<MapPlanner>();
    // These share Delete, Ctrl+D and Escape, and the later one has first call on a key.
    editor.add_feature<UnitRoster>();
    editor.add_feature<Selection>();
    editor.add_tool<StampTool>();
}

} // namespace rangelab::editor
