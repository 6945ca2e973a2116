#include "ui/features.hpp"

namespace rangelab::ui {

void install_editing(Workbench& /*bench*/) {}

} // namespace rangelab::ui
