#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// Whose turn it is. Draws nothing outside a playtest.
void draw_play_banner(Editor& editor);
/// The units to move, and the weights of the best-cells overlay.
void draw_play_page(Editor& editor);

} // namespace rangelab::ui
