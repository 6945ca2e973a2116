#include <rangelab/analysis/fixes.hpp>

#include "bisect.hpp"
#include "levers.hpp"
#include "step_graph.hpp"
#include "viewpoint.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>

namespace rangelab::analysis {
namespace {

class FixTester {
public:
    FixTester(const Mover& mover, Cell target, std::stop_token cancel)
        : mover_{&mover}, target_{target}, cancel_{std::move(cancel)} {}

    std::optional<Fix> test(const Change& change) {
        base::throw_if_cancelled(cancel_);
        const Mover changed = with_change(*mover_, change);
        if (!can_stand(changed.step_rules, target_) ||
            StepGraph{changed}.in_sealed_pocket(target_)) {
            return std::nullopt;
        }
        const std::optional<Route> route = solver_.find_route(changed, target_, cancel_);
        return route ? std::optional{Fix{change, route->cost()}} : std::nullopt;
    }

    std::optional<Fix> pull(const Lever& lever) {
        std::optional<Fix> fix = lever.dial ? lower(*lever.dial) : std::nullopt;
        for (auto setting = lever.settings.begin(); !fix && setting != lever.settings.end();
             ++setting) {
            fix = test(*setting);
        }
        return fix;
    }

private:
    /// The highest price that works, in whole points if any does, else in halves, else in tenths.
    std::optional<Fix> lower(const Dial& dial) {
        const Cost affordable = mover_->budget().is_finite() ? mover_->budget() : Cost::points(1);
        const std::int64_t highest = std::min({dial.current.ticks() - 1, dial.highest.ticks(),
                                               std::max(affordable, Cost::points(1)).ticks()});
        for (const std::int64_t notch : {10'000, 5'000, 1'000}) {
            const auto test_at = [&](std::int64_t notches) {
                return test(dial.set(Cost::from_ticks(notches * notch)));
            };
            // A price of nothing is the last resort.
            const std::int64_t low =
                std::max<std::int64_t>((dial.lowest.ticks() + notch - 1) / notch, 1);
            if (low * notch <= highest && test_at(low)) {
                return test_at(
                    first_where(low + 1, highest / notch + 1,
                                [&](std::int64_t notches) { return !test_at(notches); }) -
                    1);
            }
        }
        const bool may_be_free = dial.lowest == Cost{} && dial.current > Cost{};
        return may_be_free ? test(dial.set(Cost{})) : std::nullopt;
    }

    const Mover* mover_;
    Cell target_;
    std::stop_token cancel_;
    RangeSolver solver_;
};

/// Under `LastStep::any` a single tick more would do, which is no move that anyone would write.
Cost sensible_move(const Mover& mover, Cost short_by) {
    const Cost enough = mover.move + short_by;
    if (mover.step_rules.rules().last_step == LastStep::afford) {
        return enough;
    }
    constexpr std::int64_t point = Cost::ticks_per_point;
    return Cost::from_ticks((enough.ticks() + point - 1) / point * point);
}

} // namespace

std::vector<Fix> find_fixes(const Mover& mover, const RangeField& range,
                            const Explanation& explanation, const std::stop_token& cancel) {
    const Cell target = explanation.target;
    if (explanation.reachable() || !mover.step_rules.scenario().board.bounds().contains(target)) {
        return {};
    }
    std::vector<Lever> levers = levers_around(mover, range, target);
    if (explanation.short_by) {
        const Cost move = sensible_move(mover, *explanation.short_by);
        if (move <= limits::cost) {
            levers.insert(levers.begin(), Lever{{move_change(mover, move)}});
        }
    }
    FixTester tester{mover, target, cancel};
    std::vector<Fix> fixes;
    for (const Lever& lever : levers) {
        if (std::optional<Fix> fix = tester.pull(lever)) {
            fixes.push_back(std::move(*fix));
        }
    }
    return fixes;
}

} // namespace rangelab::analysis
