#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// What a step from one kind of ground onto another does.
void draw_crossings_page(Editor& editor);

} // namespace rangelab::ui
