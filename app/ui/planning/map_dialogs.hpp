#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// File > New, Open recent, the map's name and caption, and About.
void install_map_dialogs(Workbench& bench);

} // namespace rangelab::ui
