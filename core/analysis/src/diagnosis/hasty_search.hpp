#pragma once

#include "step_graph.hpp"

#include <stop_token>

namespace rangelab::analysis {

/// Directions, as positions in `neighbours`.
using NeighbourOrder = std::vector<std::size_t>;

/// Every order of four or six neighbours, and the usual orders of eight. The likeliest come first.
std::vector<NeighbourOrder> usual_orders(Grid grid);

/// The range that a search with a visited set finds when it tries the neighbours in this order.
Listing search_hastily(StepGraph& graph, Haste haste, const NeighbourOrder& order,
                       const std::stop_token& cancel);

/// The same in whichever order, and with whichever breaking of ties, comes closest to a dumped
/// range. The effort that goes into finding the order is bounded.
Listing search_hastily(StepGraph& graph, Haste haste, const Evidence& guide,
                       const std::stop_token& cancel);

} // namespace rangelab::analysis
