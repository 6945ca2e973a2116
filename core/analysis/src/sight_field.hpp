#pragma once

#include <rangelab/board/cell_set.hpp>
#include <rangelab/board/profile.hpp>
#include <rangelab/movement/step_rules.hpp>

#include <stop_token>

namespace rangelab::analysis {

/// Those of `targets` that the mover's body, on one of `stops`, has `in_sight` of some part and at
/// a distance within `range`. It casts shadows from whichever side is smaller, so it takes about
/// O(cells of that side × cells in view of each), and about a byte for each cell in their bounds.
CellSet targets_in_sight(const StepRules& rules, const CellSet& stops, const CellSet& targets,
                         AttackRange range, const std::stop_token& cancel);

} // namespace rangelab::analysis
