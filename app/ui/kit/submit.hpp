#pragma once

#include "render/draw_list.hpp"

namespace rangelab::ui {

/// Draws the list into the current window, with its 0,0 at the box's top-left and cut to the box.
void submit(const render::DrawList& list, render::Box box);

} // namespace rangelab::ui
