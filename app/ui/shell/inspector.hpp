#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// The facts about the cell under the pointer.
void draw_inspector(Workbench& bench);

} // namespace rangelab::ui
