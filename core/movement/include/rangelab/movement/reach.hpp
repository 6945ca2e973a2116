#pragma once

#include <rangelab/board/cost.hpp>
#include <rangelab/board/turn.hpp>

namespace rangelab {

/// How a range reaches one cell.
struct Reach {
    Cost cost{}; ///< The least spent within `turn`.
    Turn turn{}; ///< The first turn that gets there.
    bool may_stop = false;
    bool ended = false; ///< Every cheapest arrival ends the move.

    /// Leaves out `ended`, so that a program written before it still finds `Reach{cost, turn,
    /// true}`.
    friend bool operator==(const Reach& a, const Reach& b) {
        return a.cost == b.cost && a.turn == b.turn && a.may_stop == b.may_stop;
    }
};

} // namespace rangelab
