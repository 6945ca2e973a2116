#include "ui/features.hpp"

namespace rangelab::ui {

void install_show(Workbench& /*bench*/) {}

} // namespace rangelab::ui
