#pragma once

#include "editor/playtest/team_view.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Whose turn it is. Draws nothing outside a playtest.
void draw_play_banner(const editor::Playtest& playtest);
/// Whose knowledge the board shows. Draws nothing unless some unit is hidden.
void draw_viewer_banner(editor::TeamView& view);
/// The units to move, and the weights of the best-cells overlay.
void draw_play_page(const editor::Playtest& playtest);

} // namespace rangelab::ui
