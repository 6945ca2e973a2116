#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

void draw_cost_page(Editor& editor);

} // namespace rangelab::ui
