#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Select, probe, brush, fill, erase, pick, unit and object; the first is the default.
void add_basic_tools(Editor& editor);

/// Puts the terrain on the palette and, unless the current tool paints terrain, takes up the brush.
void choose_terrain(Editor& editor, TerrainId terrain);
/// The same for what is on a cell; void takes up the eraser.
void pick_terrain(Editor& editor, Cell cell);

/// Shows which cells a click would cover, with `color` as a hint of what they would become.
void paint_cursor(const render::Painter& painter, const CellSet& cells, render::Rgba color);

} // namespace rangelab::editor
