#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// Adds the units, blockers and doors of the layers that count to `result.map`, whose board is
/// complete, with any profile that a unit names. Past a limit it throws an `Error` with the cause.
void place_objects(const ImportPlan& plan, Import& result);

} // namespace rangelab::importers
