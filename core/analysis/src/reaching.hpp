#pragma once

#include <rangelab/movement/range_solver.hpp>

/// What it takes for a mover to get somewhere.
namespace rangelab::analysis {

/// Whether the mover could enter `cell` and end its move there.
bool can_stand(const StepRules& rules, Cell cell);

inline void start_fresh_turn(Mover& mover) {
    mover.spent = {};
    mover.points.reset();
}
/// The mover with this much more to spend in every turn.
Mover with_extra_move(Mover mover, Cost extra);

/// The least budget with which the mover reaches `cell` this turn. `range` is the mover's with a
/// finite budget that is enough. O(steps into the cell).
Cost least_budget(const Mover& mover, const RangeField& range, Cell cell);

} // namespace rangelab::analysis
