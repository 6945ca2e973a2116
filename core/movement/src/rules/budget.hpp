#pragma once

#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/route.hpp>

namespace rangelab::detail {

/// What a mover may spend in one turn.
struct Budget {
    Cost points{};
    /// `LastStep::first` only while it can still apply: the mover has points and has spent none.
    LastStep last_step = LastStep::afford;

    /// Whether a step that takes the turn's spending from `before` to `after` fits.
    constexpr bool affords(Cost before, Cost after) const {
        if (last_step == LastStep::any) {
            return before < points;
        }
        return after <= points || (last_step == LastStep::first && before == Cost{});
    }
};

/// The budgets of a mover's turns.
class Budgets {
public:
    Budgets(const Mover& mover, LastStep rule)
        : now_{budget(mover.budget(), mover.spent, rule)}, later_{budget(mover.move, {}, rule)} {}

    const Budget& of(Turn turn) const { return turn == Turn{} ? now_ : later_; }

private:
    static constexpr Budget budget(Cost points, Cost spent, LastStep rule) {
        const bool lapsed = points == Cost{} || (rule == LastStep::first && spent != Cost{});
        return {points, lapsed ? LastStep::afford : rule};
    }

    Budget now_;
    Budget later_;
};

} // namespace rangelab::detail
