#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// Who may pass whom: each profile against each kind of ally and enemy.
void draw_passing_page(Editor& editor);

} // namespace rangelab::ui
