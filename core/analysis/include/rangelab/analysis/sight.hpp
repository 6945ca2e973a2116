#pragma once

#include <rangelab/movement/step_rules.hpp>

namespace rangelab::analysis {

/// Whether the straight line between two cells' centres is clear, whatever `Rules::line_of_sight`
/// says. Symmetric. O(distance).
///
/// It is blocked by a cell between the two that holds a blocker, a closed door or terrain with
/// `blocks_sight`, and by crossing a closed edge whose type has `blocks_sight`, one-way or not.
/// Units, heights and void hide nothing. A line exactly through a corner or along a side is clear
/// if shifting it a hair to the left, or a hair to the right, clears it.
bool in_sight(const StepRules& rules, Cell a, Cell b);

} // namespace rangelab::analysis
