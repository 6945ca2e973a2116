#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// Says which terrains cost 1 only because nothing gave them a cost. `cells` holds the count of
/// each; `has_costs` is whether any tile has one.
void report_unpriced(const std::map<TerrainId, std::size_t>& cells, bool has_costs,
                     const ImportPlan& plan, Import& result);

} // namespace rangelab::importers
