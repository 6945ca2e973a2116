#pragma once

#include <rangelab/board/turn.hpp>
#include <rangelab/movement/step_rules.hpp>

#include <vector>

namespace rangelab {

/// A cell on a route, and how the unit arrives there.
struct RouteStep {
    Cell cell{};
    Cost cost{}; ///< Spent on this route within `turn`, up to and including this cell.
    Turn turn{};
    std::optional<LinkIndex> link{};              ///< The link that led here, if one did.
    DiagonalParity parity = DiagonalParity::even; ///< On arrival.
    bool ended = false;                           ///< The step that led here ended the turn's move.

    /// Leaves out `ended`, which follows from the step, and which older programs do not set.
    friend bool operator==(const RouteStep& a, const RouteStep& b) {
        return a.cell == b.cell && a.cost == b.cost && a.turn == b.turn && a.link == b.link &&
               a.parity == b.parity;
    }
};

/// A way from a start to a destination. A turn ends wherever the next step's `turn` is greater.
struct Route {
    std::vector<RouteStep> steps; ///< The start first, so never empty.

    Cell destination() const { return steps.back().cell; }
    /// Spent within the last turn.
    Cost cost() const { return steps.back().cost; }
    /// The start first. O(steps).
    std::vector<Cell> cells() const;
    /// The step that leads to `steps[position]`, for `StepRules::judge_step`. `position` is above
    /// 0.
    Step step_into(std::size_t position) const;

    friend bool operator==(const Route&, const Route&) = default;
};

} // namespace rangelab
