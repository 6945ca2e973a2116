#include "ui/features.hpp"

namespace rangelab::ui {

void install_ground_features(Workbench& /*bench*/) {}

} // namespace rangelab::ui
