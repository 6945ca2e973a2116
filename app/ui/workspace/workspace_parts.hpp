#pragma once

#include "ui/workbench.hpp"

/// Ways to find one's way round: each adds its actions and its widgets.
namespace rangelab::ui {

void install_command_palette(Workbench& bench);
void install_shortcut_sheet(Workbench& bench);
void install_welcome_gallery(Workbench& bench);
void install_minimap(Workbench& bench);
void install_history_page(Workbench& bench);

} // namespace rangelab::ui
