#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// Replaces `result.map`, as read from one of our own exports, with the map that the file carries.
/// What the file shows as well counts over that: tiles, costs, units, blockers and doors.
void restore_carried(const io::Map& carried, const ImportPlan& plan, Import& result);

} // namespace rangelab::importers
