#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// The action "map.apply_preset" and its dialog.
void install_preset_dialog(Workbench& bench);

} // namespace rangelab::ui
