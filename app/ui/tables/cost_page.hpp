#pragma once

#include "editor/tuning/fitter.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_cost_page(Editor& editor, editor::Fitter& fitter);

} // namespace rangelab::ui
