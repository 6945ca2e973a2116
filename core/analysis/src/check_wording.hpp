#pragma once

#include "claim.hpp"

#include <rangelab/movement/range_solver.hpp>

#include <span>

/// What a check found, in words.
namespace rangelab::analysis {

/// "a, b, c, d and 2 more".
std::string name_some(const std::vector<UnitId>& units);

/// "reachable for 3 points in turn 2, by way of 4,0". `range` is the one that arrives.
std::string arrival_sentence(const io::Expectation& expectation, const UnitId& unit,
                             const RangeField& range, const Arrival& arrival);

/// Why none of `units` gets to the cells in time, told of the one that comes closest.
Outcome nearest_miss(const Snapshot& snapshot, const io::Expectation& expectation,
                     std::span<const UnitIndex> units, const CellSet& cells, RangeSolver& solver,
                     const std::stop_token& cancel);

} // namespace rangelab::analysis
