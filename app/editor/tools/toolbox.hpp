#pragma once

#include "editor/tools/edge_tool.hpp"
#include "editor/tools/height_tool.hpp"
#include "editor/tools/link_tool.hpp"
#include "editor/tools/place_tools.hpp"
#include "editor/tools/play_tool.hpp"
#include "editor/tools/probe_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "editor/tools/selection.hpp"
#include "editor/tools/selection_tools.hpp"
#include "editor/tools/shape_tools.hpp"
#include "editor/tools/symmetry_guide.hpp"

namespace rangelab::editor {

/// Every tool; the first is the default.
struct Toolbox {
    Editor& editor;
    Playtest& playtest;

    SelectTool select{editor};
    ProbeTool probe{editor};
    BrushTool brush{editor};
    FillTool fill{editor};
    ReplaceTool replace{editor};
    LineTool line{editor};
    RectangleTool rectangle{editor};
    EllipseTool ellipse{editor};
    ScatterTool scatter{editor};
    EraseTool erase{editor};
    PickTool pick{editor};
    BoxSelectTool box_select{editor};
    WandTool wand{editor};
    SameTerrainTool same_terrain{editor};
    UnitTool unit{editor};
    ObjectTool object{editor};
    EdgeTool edge{editor};
    LinkTool link{editor};
    HeightTool height{editor};
    StampTool stamp{editor};
    SymmetryGuide symmetry{editor};
    Selection selection{editor, stamp};
    PlayTool play{editor, playtest};
};

} // namespace rangelab::editor
