#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Draws the bars and side panels, and returns the space that is left for the canvas.
render::Box draw_chrome(Shell& shell);

} // namespace rangelab::ui
