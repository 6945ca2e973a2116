#pragma once

#include <rangelab/movement/mover.hpp>

#include <vector>

namespace rangelab::detail {

/// One thing that the search did.
struct SearchEvent {
    enum class Kind : std::uint8_t {
        discovered, ///< The cell joined the frontier.
        improved,   ///< A frontier cell got a cheaper cost, or a predecessor that wins the tie.
        settled,    ///< The cell's cost became final.
    };

    Kind kind = Kind::discovered;
    Cell cell;
    Cell from; ///< The predecessor; at the start, the cell itself.
    Cost cost;
    bool ended = false; ///< The step from there ends the move.
};

/// Everything the general kernel does for the mover's current turn, in order. A cell is searched
/// once for each diagonal parity, and apart where a step ends the move, so it can appear again.
std::vector<SearchEvent> trace_search(const Mover& mover);

} // namespace rangelab::detail
