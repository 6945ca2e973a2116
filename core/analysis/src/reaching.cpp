#include "reaching.hpp"

#include <rangelab/analysis/routing.hpp>

#include <algorithm>
#include <unordered_set>

namespace rangelab::analysis {
namespace {

constexpr std::size_t largest_pocket = 2048; // Cells.

/// A quick, one-sided test: true if `target` lies in a small pocket that the mover cannot enter. It
/// saves flooding a whole board to learn the same.
bool in_sealed_pocket(const Mover& mover, Cell target, Turn within) {
    const StepRules& rules = mover.step_rules;
    std::vector<Cell> pocket{target};
    std::unordered_set<Cell> seen{target};
    for (std::size_t next = 0; next < pocket.size(); ++next) {
        if (pocket[next] == mover.start || pocket.size() > largest_pocket) {
            return false;
        }
        const bool may_end = next == 0 || within > Turn{};
        rules.for_each_step_into(pocket[next], [&](const Step& step) {
            if (seen.contains(step.from)) {
                return;
            }
            const StepVerdict verdict = rules.judge_step(step);
            if (verdict.allowed() && (may_end || !verdict.ends_move())) {
                seen.insert(step.from);
                pocket.push_back(step.from);
            }
        });
    }
    return true;
}

} // namespace

bool can_stand(const StepRules& rules, Cell cell) {
    return rules.entry_verdict(cell).allowed() && rules.judge_stop(cell) == Refusal::none;
}

Mover with_extra_move(Mover mover, Cost extra) {
    mover.move += extra;
    if (mover.points) {
        *mover.points += extra;
    }
    return mover;
}

Cost least_budget(const Mover& mover, const RangeField& range, Cell cell) {
    const StepRules& rules = mover.step_rules;
    const LastStep last_step = rules.rules().last_step;
    Cost least = range.at(cell).value_or(Reach{Cost::unlimited()}).cost;
    if (last_step == LastStep::afford) {
        return least;
    }
    rules.for_each_step_into(cell, [&](const Step& step) {
        const Cost left = range.points_left(step.from);
        const bool on_credit =
            last_step == LastStep::any || (step.from == mover.start && mover.spent == Cost{});
        if (on_credit && left > Cost{} && rules.judge_step(step).allowed()) {
            least = std::min(least, range.budget() - left + Cost::from_ticks(1));
        }
    });
    return least;
}

std::optional<Route> route_within(const Mover& mover, Cell target, Turn within, RangeSolver& solver,
                                  const std::stop_token& cancel) {
    if (in_sealed_pocket(mover, target, within)) {
        return std::nullopt;
    }
    std::optional<Route> route = solver.find_route(mover, target, cancel);
    // Most targets are near, so the search looks ever further ahead and not all the way at once.
    for (Turn ahead{}; !route && ahead < within;) {
        ahead = std::min(within, Turn{ahead.number * 8});
        route = solver.solve(mover, {ahead, cancel}).route_to(target);
    }
    return route;
}

} // namespace rangelab::analysis
