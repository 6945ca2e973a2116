#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/base/task.hpp>
#include <rangelab/movement/route.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <optional>
#include <stop_token>
#include <vector>

namespace rangelab::analysis {

/// Who gets to a cell first: in the earliest turn, and then with the least share of a move spent.
struct Influence {
    std::size_t team = 0;   ///< Position in `InfluenceMap::teams`.
    bool contested = false; ///< An enemy of `team` gets there just as soon.
    Turn turn{};

    friend bool operator==(const Influence&, const Influence&) = default;
};

/// The side that two cells share.
struct Side {
    Cell a{};
    Cell b{};

    friend bool operator==(const Side&, const Side&) = default;
};

struct InfluenceMap {
    std::vector<TeamId> teams;
    CellMap<Influence> cells;
    std::vector<Side> front; ///< Between enemies' ground, and between held and contested ground.
};

/// Every unit starts a fresh turn and looks as far ahead as `horizon`. A large one gets to all the
/// ground that it covers.
base::Task<InfluenceMap> influence_map(Snapshot snapshot, Turn horizon = Turn{3},
                                       std::stop_token cancel = {});

} // namespace rangelab::analysis
