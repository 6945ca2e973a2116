#include <rangelab/analysis/fixes.hpp>

#include "bisect.hpp"
#include "levers.hpp"
#include "reaching.hpp"
#include "trial_ground.hpp"

#include <rangelab/analysis/routing.hpp>
#include <rangelab/base/progress.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>

namespace rangelab::analysis {
namespace {

CellRect extent_of_route(const std::optional<Route>& route) {
    CellRect extent;
    for (const Cell cell : route ? route->cells() : std::vector<Cell>{}) {
        extent = extent.united({cell, 1, 1});
    }
    return extent;
}

class FixTester {
public:
    FixTester(const Mover& mover, const RangeField& range, const Explanation& why,
              std::stop_token cancel)
        : mover_{&mover}, ground_{mover, range.bounds().united({why.target, 1, 1})},
          target_{why.target}, within_{why.within}, cancel_{std::move(cancel)} {}

    std::optional<Fix> test(const Change& change) {
        base::throw_if_cancelled(cancel_);
        const auto search = [&](const Mover& changed) {
            return can_stand(changed.step_rules, target_)
                       ? route_within(changed, target_, within_, solver_, cancel_)
                       : std::nullopt;
        };
        const std::optional<Route> route = ground_.attempt(change, search, extent_of_route);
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
        const Cost budget = std::max(mover_->budget(), within_ > Turn{} ? mover_->move : Cost{});
        const Cost affordable = budget.is_finite() ? budget : Cost::points(1);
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
    TrialGround ground_;
    Cell target_;
    Turn within_;
    std::stop_token cancel_;
    RangeSolver solver_;
};

/// Where a last step is given on credit a single tick more would do, which nobody would write.
Cost sensible_move(const Mover& mover, Cost enough) {
    if (mover.step_rules.rules().last_step == LastStep::afford) {
        return enough;
    }
    constexpr std::int64_t point = Cost::ticks_per_point;
    return Cost::from_ticks((enough.ticks() + point - 1) / point * point);
}

/// More to spend this turn or, failing that, in the later ones.
Lever budget_lever(const Mover& mover, Cost short_by) {
    Lever lever;
    const Cost points = sensible_move(mover, mover.points.value_or(mover.move) + short_by);
    const Cost move = sensible_move(mover, mover.move + short_by);
    if (std::max(points, move) <= limits::cost) {
        lever.settings = {budget_change(mover, points), move_change(mover, move)};
    }
    return lever;
}

} // namespace

base::Task<std::vector<Fix>> find_fixes(Mover mover, RangeField range, Explanation explanation,
                                        std::stop_token cancel) {
    std::vector<Fix> fixes;
    const Cell target = explanation.target;
    if (explanation.reachable() || !mover.step_rules.scenario().board.bounds().contains(target)) {
        co_return std::move(fixes);
    }
    std::vector<Lever> levers = levers_around(mover, range, target, LeverAim::widen);
    if (explanation.short_by) {
        levers.insert(levers.begin(), budget_lever(mover, *explanation.short_by));
    }
    FixTester tester{mover, range, explanation, std::move(cancel)};
    for (std::size_t done = 0; done < levers.size(); ++done) {
        if (std::optional<Fix> fix = tester.pull(levers[done])) {
            fixes.push_back(std::move(*fix));
        }
        co_yield base::share(done + 1, levers.size());
    }
    co_return std::move(fixes);
}

} // namespace rangelab::analysis
