#pragma once

#include "kernels/step_relaxation.hpp"
#include "planes/plane.hpp"

#include <rangelab/movement/detail/field_store.hpp>

#include <optional>

namespace rangelab::detail {

/// The kernel for ordinary moves under any rules, over one turn or a few: vector
/// relaxation, in 16 bits, of the square around the start, with a price for each step.
class StepKernel {
public:
    /// None if the turns' budgets do not fit a lane, or buy too many steps.
    static std::optional<StepBudget> budget_for(const Mover& mover, const Tariff& tariff,
                                                Turn last_turn);

    /// Null if the range holds a link on any but a small board, outgrows the largest window or
    /// overdraws a lane.
    std::shared_ptr<const FieldStore> solve(const Mover& mover, Plane& plane,
                                            const StepBudget& budget);

private:
    static constexpr std::int32_t whole_share = 256;

    ZeroedArray<Lane> scratch_;
    /// Few ranges go as far as their cheapest terrain would let them, so the first window tried has
    /// this much of that radius. It follows recent queries, and never affects a result.
    std::int32_t share_ = whole_share / 2;
};

} // namespace rangelab::detail
