#pragma once

#include "step_graph.hpp"

#include <stop_token>

namespace rangelab::analysis {

/// The range that Dijkstra's search finds in the graph. With no faults and no debt it is the
/// solver's. O(n log n) for n cells reached.
Listing search_soundly(StepGraph& graph, Turn last_turn, Debt debt, const std::stop_token& cancel);

} // namespace rangelab::analysis
