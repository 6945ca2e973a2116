#pragma once

#include "editor/playtest/playtest.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Whose turn it is. Draws nothing outside a playtest.
void draw_play_banner(const editor::Playtest& playtest);
/// The units to move, and the weights of the best-cells overlay.
void draw_play_page(const editor::Playtest& playtest);

} // namespace rangelab::ui
