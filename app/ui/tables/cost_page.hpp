#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_cost_page(Editor& editor);

} // namespace rangelab::ui
