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

/// The mover after it has walked `route` within the current turn, ready to go on: points are spent,
/// 5-10-5 carries over, and a zone that ended the move leaves no points. O(1).
Mover advanced(Mover mover, const Route& route);

} // namespace rangelab
