#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Shows the editor's `name_request`, while there is one.
void draw_name_dialog(Editor& editor);

} // namespace rangelab::ui
