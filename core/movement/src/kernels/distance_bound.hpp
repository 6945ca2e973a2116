#pragma once

#include <rangelab/movement/step_rules.hpp>

namespace rangelab::detail {

/// A*'s estimate: the least that the rest of a route to the target can cost. It prices every step
/// at the mover's cheapest terrain or transition, so it stays consistent with costs below 1 and
/// with links.
class DistanceBound {
public:
    /// O(terrains + links).
    DistanceBound(const StepRules& rules, Cell target);

    Cell target() const { return target_; }
    Cost from(Cell cell) const { return std::min(on_foot(cell), by_link_); }

private:
    Cost on_foot(Cell cell) const;

    Grid grid_;
    Cell target_;
    Cost straight_;
    Cost diagonal_;
    Cost by_link_ = Cost::blocked(); ///< For any route that takes a link, wherever it starts.
};

} // namespace rangelab::detail
