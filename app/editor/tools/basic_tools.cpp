#include "editor/tools/basic_tools.hpp"

#include "editor/tools/paint_tools.hpp"
#include "editor/tools/place_tools.hpp"
#include "editor/tools/probe_tool.hpp"
#include "editor/tools/select_tool.hpp"

namespace rangelab::editor {

void add_basic_tools(Editor& editor) {
    editor.add_tool<SelectTool>();
    editor.add_tool<ProbeTool>();
    editor.add_tool<BrushTool>();
    editor.add_tool<FillTool>();
    editor.add_tool<EraseTool>();
    editor.add_tool<PickTool>();
    editor.add_tool<UnitTool>();
    editor.add_tool<ObjectTool>();
}

void choose_terrain(Editor& editor, TerrainId terrain) {
    editor.tab().palette.terrain = std::move(terrain);
    if (!editor.tool().info().paints_terrain) {
        editor.use_tool("brush");
    }
}

void pick_terrain(Editor& editor, Cell cell) {
    if (const Terrain* terrain = editor.scenario().board.terrain_at(cell)) {
        choose_terrain(editor, terrain->id);
    } else if (editor.scenario().board.bounds().contains(cell)) {
        editor.use_tool("erase");
    }
}

void paint_cursor(const render::Painter& painter, const CellSet& cells, render::Rgba color) {
    const CellSet visible = cells.within(painter.visible());
    std::vector<Cell> listed;
    listed.reserve(visible.size());
    for (const CellRun run : visible.runs()) {
        painter.fill(run.rect(), color);
    }
    for (const Cell cell : visible) {
        listed.push_back(cell);
    }
    painter.outline(listed, render::ink::dark.faded(0.7F), 3.5F);
    painter.outline(listed, render::white, 1.5F, 1);
}

} // namespace rangelab::editor
