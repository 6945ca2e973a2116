#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/board/scenario.hpp>

#include <vector>

namespace rangelab::analysis {

/// For each cell, how many cells a profile could stop on after one turn from it, itself included.
struct MobilityMap {
    CellRect bounds{};
    std::vector<std::uint32_t> counts; ///< Row by row; 0 where the profile cannot stand.
    std::uint32_t least = 0;           ///< The lowest count above 0.
    std::uint32_t peak = 0;

    std::uint32_t at(Cell cell) const {
        return bounds.contains(cell) ? counts[bounds.index_of(cell)] : 0;
    }
};

/// Judges the ground: units and their reservations are left out, and other objects stay. Solves one
/// range for each cell of `region` that is on the board.
base::Task<MobilityMap> mobility_map(Scenario scenario, ProfileId profile, CellRect region,
                                     std::stop_token cancel = {});

} // namespace rangelab::analysis
