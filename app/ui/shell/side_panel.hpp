#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The panel on the right: the selected unit, the workspace's pages, and the docks.
void draw_side_panel(Shell& shell, render::Box space);

} // namespace rangelab::ui
