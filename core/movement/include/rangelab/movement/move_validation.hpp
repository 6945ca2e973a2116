#pragma once

#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/route.hpp>

#include <span>

namespace rangelab {

struct MoveVerdict {
    Refusal refusal = Refusal::none;
    /// The legal part, priced. It holds every cell if the move is legal or only the stop is not.
    Route route;

    bool allowed() const { return refusal == Refusal::none; }
};

/// Judges a move within the current turn, such as one that a player drew or a client sent.
/// `cells` begins with the mover's start. Where both a step and a link join two cells, the way that
/// makes the whole move cheapest counts. O(cells).
MoveVerdict validate_move(const Mover& mover, std::span<const Cell> cells);

struct MoveOutcome {
    Route route; ///< As far as the unit gets, at its true price. It ends on a place to stop.
    bool halted = false;               ///< That is short of the plan.
    std::vector<UnitIndex> revealed{}; ///< The hidden units that it ran into, in that order.
};

/// What happens when the mover walks a route of the current turn that was planned without knowing
/// of hidden units: it halts at the last legal stop before the move turns out to be illegal.
MoveOutcome play_move(const Mover& mover, const Route& planned);

/// The mover after it has walked `route` within the current turn, ready to go on: points are spent,
/// 5-10-5 carries over, and a step that ended the move leaves no points. O(1).
Mover advanced(Mover mover, const Route& route);

} // namespace rangelab
