#include "editor/tools/editing_features.hpp"

#include "editor/planning/map_planner.hpp"
#include "editor/tables/unit_roster.hpp"
#include "editor/tools/selection.hpp"
#include "editor/tools/selection_tools.hpp"
#include "editor/tools/shape_tools.hpp"
#include "editor/tools/stamp_tool.hpp"
#include "editor/tools/symmetry_guide.hpp"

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
