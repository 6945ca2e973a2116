#pragma once

#include <rangelab/movement/range_solver.hpp>

namespace rangelab::analysis {

/// The route that a range of that many turns has to `target`, also where that is no place to stop.
/// It spares the search where the target lies in a sealed room.
std::optional<Route> route_within(const Mover& mover, Cell target, Turn within, RangeSolver& solver,
                                  const std::stop_token& cancel = {});

} // namespace rangelab::analysis
