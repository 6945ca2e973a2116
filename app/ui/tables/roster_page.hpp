#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::ui {

/// The searchable list of units.
void draw_roster_page(editor::Editor& editor);

} // namespace rangelab::ui
