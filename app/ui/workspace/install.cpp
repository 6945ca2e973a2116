#include "ui/features.hpp"

namespace rangelab::ui {

void install_workspace(Workbench& /*bench*/) {}

} // namespace rangelab::ui
