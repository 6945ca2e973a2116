#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {

void install_workspace(Shell& shell) {
    install_command_palette(shell);
    install_shortcut_sheet(shell);
    install_welcome_gallery(shell);
    install_minimap(shell);
    install_history_page(shell);
}

} // namespace rangelab::ui
