#pragma once

#include "ui/shell/shell.hpp"

/// The strips round the canvas. Each keeps to one line, and puts what does not fit in a menu.
namespace rangelab::ui {

void draw_menu_bar(Editor& editor);
/// In the menu bar, after the menus.
void draw_map_tabs(Editor& editor);
void draw_toolbar(Shell& shell);
void draw_overlay_switches(Editor& editor);
void draw_status_bar(Editor& editor);

/// An entry of any menu.
void draw_menu_action(Editor& editor, const editor::Action& action);

} // namespace rangelab::ui
