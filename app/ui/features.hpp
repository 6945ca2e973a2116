#pragma once

namespace rangelab::ui {

class Workbench;

/// Adds every feature's tools, actions and panels.
void install_features(Workbench& bench);

// One for each folder of app/ui.
void install_panels(Workbench& bench);
void install_editing(Workbench& bench);
void install_workspace(Workbench& bench);
void install_ground_features(Workbench& bench);
void install_importing(Workbench& bench);
void install_tuning(Workbench& bench);
void install_playtest(Workbench& bench);
void install_show(Workbench& bench);

} // namespace rangelab::ui
