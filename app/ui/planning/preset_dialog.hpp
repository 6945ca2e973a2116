#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The action "map.apply_preset" and its dialog.
void install_preset_dialog(Shell& shell);

} // namespace rangelab::ui
