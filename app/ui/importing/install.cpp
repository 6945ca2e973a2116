#include "ui/features.hpp"

namespace rangelab::ui {

void install_importing(Workbench& /*bench*/) {}

} // namespace rangelab::ui
