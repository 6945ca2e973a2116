#pragma once

#include "ui/shell/shell.hpp"

/// Ways to find one's way round: each adds its actions and its widgets.
namespace rangelab::ui {

void install_command_palette(Shell& shell);
void install_shortcut_sheet(Shell& shell);
void install_welcome_gallery(Shell& shell);
void install_minimap(Shell& shell);
void install_history_page(Shell& shell);

} // namespace rangelab::ui
