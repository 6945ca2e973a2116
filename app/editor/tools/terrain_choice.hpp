#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Puts the terrain on the palette and, unless the current tool paints terrain, takes up the brush.
void choose_terrain(Editor& editor, TerrainId terrain);
/// The same for what is on a cell; void takes up the eraser.
void pick_terrain(Editor& editor, Cell cell);
/// For a cursor that paints it.
render::Rgba palette_terrain_tint(const Tab& tab);

} // namespace rangelab::editor
