#pragma once

#include "editor/tables/unit_roster.hpp"

namespace rangelab::ui {

/// The searchable list of units.
void draw_roster_page(editor::UnitRoster& roster);

} // namespace rangelab::ui
