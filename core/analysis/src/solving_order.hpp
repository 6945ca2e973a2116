#pragma once

#include <rangelab/movement/snapshot.hpp>

#include <algorithm>
#include <tuple>
#include <vector>

namespace rangelab::analysis {

/// The units that `wanted(const Unit&, UnitIndex)`, with those for which a solver compiles the same
/// ground next to each other.
template <class Filter>
std::vector<UnitIndex> solving_order(const Snapshot& snapshot, Filter wanted) {
    const std::vector<Unit>& all = snapshot.scenario().occupancy.units;
    std::vector<UnitIndex> units;
    units.reserve(all.size());
    for (std::uint32_t position = 0; position < all.size(); ++position) {
        if (wanted(all[position], UnitIndex{position})) {
            units.push_back(UnitIndex{position});
        }
    }
    const auto ground_of = [&](UnitIndex index) {
        return std::tie(all[position_of(index)].profile, all[position_of(index)].team);
    };
    if (!std::ranges::is_sorted(units, {}, ground_of)) {
        std::ranges::stable_sort(units, {}, ground_of);
    }
    return units;
}

} // namespace rangelab::analysis
