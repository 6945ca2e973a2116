#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Whose range shows, with the move slider.
void draw_mover_summary(Editor& editor);
/// Everything else about the selected unit or object.
void draw_unit_page(Editor& editor);

} // namespace rangelab::ui
