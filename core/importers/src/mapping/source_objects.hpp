#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// Adds the units, blockers and doors of the layers that count to `result.map`, whose board is
/// complete, with any profile that a unit names.
void place_objects(const SourceMap& source, const ImportPlan& plan, Import& result);

} // namespace rangelab::importers
