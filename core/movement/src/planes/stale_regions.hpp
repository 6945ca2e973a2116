#pragma once

#include <rangelab/movement/step_rules.hpp>

#include <vector>

namespace rangelab::detail {

/// The cells whose tiles, occupants, edges or links differ between two views of boards with the
/// same bounds. The rectangles may overlap. O(table entries + chunks).
std::vector<CellRect> stale_regions(const StepRules& before, const StepRules& after);

} // namespace rangelab::detail
