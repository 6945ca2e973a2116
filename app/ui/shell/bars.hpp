#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

void draw_menu_bar(Editor& editor);
void draw_toolbar(Workbench& bench);
void draw_tab_strip(Editor& editor);
void draw_overlay_switches(Editor& editor);
void draw_status_bar(Editor& editor);

/// The size and shape of the brush, for the toolbar.
void draw_brush_options(Editor& editor);

} // namespace rangelab::ui
