#pragma once

#include "editor/tuning/fitter.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Fills what is left of the window, and scrolls inside that.
void draw_cost_page(Editor& editor, editor::Fitter& fitter);
/// Opens the page, and gives its filter the keyboard.
void filter_cost_page(Editor& editor);

} // namespace rangelab::ui
