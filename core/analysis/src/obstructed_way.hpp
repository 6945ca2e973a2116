#pragma once

#include "obstacles.hpp"
#include "step_graph.hpp"

#include <optional>
#include <stop_token>
#include <vector>

namespace rangelab::analysis {

/// A way to a cell that no legal route reaches.
struct ObstructedWay {
    std::vector<Cell> cells;         ///< The start first.
    std::vector<Obstacle> obstacles; ///< In the order met.
};

/// The way with the least in it, where doors and units count for far less than walls. None if it is
/// not found within a fixed amount of work, whatever the board's size.
std::optional<ObstructedWay> least_obstructed_way(const StepGraph& graph, Cell target,
                                                  const std::stop_token& cancel);

/// Whether the obstacle is a door or a piece, and every way round it runs into walls.
bool closes_only_way(const StepGraph& graph, Cell target, const Obstacle& obstacle,
                     const std::stop_token& cancel);

} // namespace rangelab::analysis
