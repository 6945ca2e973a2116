#include "ui/presenting/presenting_parts.hpp"

namespace rangelab::ui {

void install_presenting(Shell& shell) {
    install_scenes_page(shell);
    install_share_page(shell);
    install_note_dialog(shell);
    install_presentation_bar(shell);
    install_tour_banner(shell);
    install_export_dialog(shell);
}

} // namespace rangelab::ui
