#include "ui/features.hpp"

namespace rangelab::ui {

void install_tuning(Workbench& /*bench*/) {}

} // namespace rangelab::ui
