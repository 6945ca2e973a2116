#pragma once

#include "reference_rules.hpp"

#include <span>

namespace rangelab::test {

/// The search written a second time, with no queue: it relaxes until nothing changes.
class ReferenceMover {
public:
    struct Arrival {
        Cost cost{};
        int turn = 1;
        bool may_stop = false;
        bool ended = false;
        Cost points_left{};
    };

    ReferenceMover(Scenario scenario, Unit unit) : rules_{std::move(scenario), std::move(unit)} {}

    std::map<Cell, Arrival> range(int turns) const;
    /// The least that walking these cells costs this turn; none if no way of doing so is legal.
    std::optional<Cost> price_of_move(std::span<const Cell> cells) const;

private:
    struct Position {
        Cell cell;
        bool dear_next = false; ///< The next diagonal is.
        bool ended = false;

        friend auto operator<=>(const Position&, const Position&) = default;
    };
    using Spending = std::map<Position, Cost>;

    Cost budget(int turn) const;
    /// Where one more step leads within the budget, and what has then been spent.
    std::vector<std::pair<Position, Cost>> onward(Position from, Cost so_far, int turn) const;
    Spending one_turn(const std::vector<Cell>& starts, int turn) const;

    ReferenceRules rules_;
    mutable std::map<Cell, std::vector<ReferenceRules::Hop>> known_hops_;
};

} // namespace rangelab::test
