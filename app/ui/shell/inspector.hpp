#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The facts about the cell under the pointer.
void draw_inspector(Shell& shell);

} // namespace rangelab::ui
