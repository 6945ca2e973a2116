#include "editor/tools/terrain_choice.hpp"

namespace rangelab::editor {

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

render::Rgba palette_terrain_tint(const Tab& tab) {
    const Terrain* terrain =
        find_by_id(tab.document().scenario().board.terrains, tab.palette.terrain);
    return terrain == nullptr ? render::Rgba{} : render::terrain_color(*terrain).faded(0.75F);
}

} // namespace rangelab::editor
