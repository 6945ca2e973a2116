#include "kernels/distance_bound.hpp"

#include <rangelab/movement/detail/snapshot_index.hpp>

namespace rangelab::detail {

DistanceBound::DistanceBound(const StepRules& rules, Cell target)
    : grid_{rules.scenario().board.grid}, target_{target}, straight_{rules.rules().void_cost} {
    for (const Cost cost : rules.detail_index()->profile(rules.detail_identity()).terrain_costs) {
        straight_ = std::min(straight_, cost);
    }
    diagonal_ = rules.rules().diagonal.scale(straight_);
    for (const Link& link : rules.scenario().board.links) {
        by_link_ = std::min(by_link_, straight_ + on_foot(link.to));
        if (link.two_way) {
            by_link_ = std::min(by_link_, straight_ + on_foot(link.from));
        }
    }
}

Cost DistanceBound::on_foot(Cell cell) const {
    const std::int32_t steps = grid_distance(grid_, cell, target_);
    const std::int32_t diagonals =
        grid_ == Grid::square8 ? grid_distance(Grid::square4, cell, target_) - steps : 0;
    return straight_.times(steps - diagonals) + diagonal_.times(diagonals);
}

} // namespace rangelab::detail
