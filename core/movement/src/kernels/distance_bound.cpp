#include "kernels/distance_bound.hpp"

#include "index/snapshot_index.hpp"

namespace rangelab::detail {

DistanceBound::DistanceBound(const StepRules& rules, Cell target)
    : grid_{rules.detail_index()->setting().grid}, target_{target},
      straight_{rules.rules().void_cost} {
    const SnapshotIndex& index = *rules.detail_index();
    const ResolvedProfile& profile = index.profile(rules.detail_identity());
    for (const Cost cost : profile.terrain_costs) {
        straight_ = std::min(straight_, cost);
    }
    for (const Transition& transition : profile.transitions) {
        straight_ = std::min(straight_, transition.cost.value_or(straight_));
    }
    diagonal_ = rules.rules().diagonal_price(straight_);
    for (const Link& link : index.setting().fixtures->origin().board.links) {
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
