#pragma once

#include "ui/shell/shell.hpp"

/// What the edge, link and height tools show while they are the current tool.
namespace rangelab::ui {

void draw_edge_panel(Editor& editor);
void draw_link_panel(Editor& editor);
void draw_height_panel(Editor& editor);

} // namespace rangelab::ui
