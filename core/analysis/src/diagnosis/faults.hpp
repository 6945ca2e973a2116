#pragma once

#include <cstdint>

namespace rangelab::analysis {

/// What is wrong with the graph that a game searches.
struct StepFaults {
    enum class Payment : std::uint8_t {
        entered,
        left,
        left_unchecked, ///< Nor does it look at the cell entered, so it steps into walls.
    };
    /// The rows or columns of hexes whose neighbours are those of the other parity.
    enum class WrongParity : std::uint8_t { nowhere, odd, even, negative_odd };

    Payment payment = Payment::entered;
    bool multiplies_dear_diagonal = false;
    WrongParity wrong_parity = WrongParity::nowhere;

    friend bool operator==(const StepFaults&, const StepFaults&) = default;
};

/// What becomes of the points by which a last step overspends.
enum class Debt : std::uint8_t {
    forgiven,
    shown,  ///< The next turn starts with them spent.
    hidden, ///< The next turn has that much less, and counts its costs from 0.
    capped, ///< As `shown`, but a turn past the dump's last is given as its last.
};

/// A search that enters no cell twice, and so keeps the first cost that it finds.
struct Haste {
    enum class Frontier : std::uint8_t { queue, heap, recursion, stack };

    Frontier frontier = Frontier::queue;
    bool marks_unaffordable = false; ///< A cell is visited even by a step that is over budget.
};

} // namespace rangelab::analysis
