#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// File > New, Open recent, the map's name and caption, and About.
void install_map_dialogs(Shell& shell);

} // namespace rangelab::ui
