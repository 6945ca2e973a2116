#include "ui/features.hpp"

namespace rangelab::ui {

void install_playtest(Workbench& /*bench*/) {}

} // namespace rangelab::ui
