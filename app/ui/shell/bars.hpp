#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_menu_bar(Editor& editor);
void draw_toolbar(Shell& shell);
void draw_tab_strip(Editor& editor);
void draw_overlay_switches(Editor& editor);
void draw_status_bar(Editor& editor);

} // namespace rangelab::ui
