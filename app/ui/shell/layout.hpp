#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// Draws the bars and side panels, and returns the space that is left for the canvas.
render::Box draw_chrome(Workbench& bench);

} // namespace rangelab::ui
