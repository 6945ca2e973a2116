#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_terrain_palette(Editor& editor);
void draw_unit_palette(Editor& editor);
void draw_object_palette(Editor& editor);

} // namespace rangelab::ui
