#pragma once

#include <rangelab/movement/snapshot.hpp>

#include <vector>

namespace rangelab::analysis {

/// What is legal but probably a slip: a unit on blocked terrain, a blocker or another unit, a link
/// with an end in a wall, a cost for a tag that no terrain has. Never searches, so it is cheap
/// enough for every opening of a map: O(table entries + links × profiles).
std::vector<Problem> find_oddities(const Snapshot& snapshot);
/// The same, for `io::read_map`.
inline std::vector<Problem> oddities_of(const Scenario& scenario) {
    return find_oddities(Snapshot{scenario});
}

} // namespace rangelab::analysis
