#include "ui/features.hpp"

namespace rangelab::ui {

void install_features(Workbench& bench) {
    // Modes follow the tools, since a later action's shortcut wins while it is enabled.
    install_panels(bench);
    install_editing(bench);
    install_ground_features(bench);
    install_importing(bench);
    install_tuning(bench);
    install_playtest(bench);
    install_show(bench);
    install_workspace(bench);
}

} // namespace rangelab::ui
