#pragma once

#include <rangelab/analysis/check.hpp>
#include <rangelab/movement/range_field.hpp>

/// What an expectation means on one map: for checking it, and for fitting costs to it.
namespace rangelab::analysis {

struct Claim {
    std::string complaint{};        ///< Why it cannot hold under any costs; else empty.
    CellSet cells{};                ///< The place, within the board.
    std::vector<UnitIndex> units{}; ///< The movers or the attackers.
    std::vector<const io::Variant*>
        variants{}; ///< Points into the checklist; null is the plain rules.
};

/// O(units + the place's runs).
Claim claim_of(const Snapshot& snapshot, const Checklist& checklist,
               const io::Expectation& expectation);

Snapshot snapshot_under(const Snapshot& plain, const io::Variant* variant);

struct Arrival {
    Turn turn{};
    Cost cost{};
    Cell at{};

    friend auto operator<=>(const Arrival&, const Arrival&) = default;
};

/// The soonest and then cheapest stop on any of the cells. O(the fewer of those and the range's).
std::optional<Arrival> first_arrival(const RangeField& range, const CellSet& cells);

} // namespace rangelab::analysis
