#include <rangelab/analysis/sweep.hpp>

#include "reaching.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

/// One search, with the greatest move, tells the move at which each cell joins the range.
std::vector<SweepPoint> sweep_move(Mover mover, const Sweep& sweep, const std::stop_token& cancel) {
    mover.set_move(sweep.to);
    const RangeField range = RangeSolver{}.solve(mover, {.cancel = cancel});
    std::map<Cost, std::size_t> joining{{sweep.from, 1}};
    range.for_each([&](Cell cell, Reach reach) {
        if (reach.may_stop && cell != mover.start) {
            base::throw_if_cancelled(cancel);
            ++joining[std::max(sweep.from, least_budget(mover, range, cell) + mover.spent)];
        }
    });
    std::vector<SweepPoint> points;
    std::size_t cells = 0;
    for (const auto& [move, count] : joining) {
        cells += count;
        points.push_back({move, cells});
    }
    return points;
}

/// A range only shrinks as a cost rises, so an interval with equal ends holds no jump, and halving
/// the others finds every jump exactly.
base::Task<std::vector<SweepPoint>> sweep_cost(Mover mover, Sweep sweep, std::stop_token cancel) {
    RangeSolver solver;
    const auto sample = [&](Cost value) {
        const Mover changed = with_change(mover, sweep_change(mover, sweep, value));
        return SweepPoint{value, count_stops(solver.solve(changed, {.cancel = cancel}))};
    };
    SweepPoint done = sample(sweep.from);
    std::vector<SweepPoint> points{done};
    std::vector<SweepPoint> pending{sample(sweep.to)};
    const std::size_t drop = done.cells - pending.back().cells;
    while (!pending.empty()) {
        co_yield base::share(std::min(points.front().cells - done.cells, drop), drop);
        const SweepPoint next = pending.back();
        const std::int64_t gap = (next.value - done.value).ticks();
        if (next.cells != done.cells && gap > 1) {
            pending.push_back(sample(done.value + Cost::from_ticks(gap / 2)));
            continue;
        }
        if (next.cells != done.cells) {
            points.push_back(next);
        }
        done = next;
        pending.pop_back();
    }
    co_return std::move(points);
}

} // namespace

std::size_t SweepCurve::cells_at(Cost value) const {
    const auto after = std::ranges::upper_bound(points, value, {}, &SweepPoint::value);
    return after == points.begin() ? points.front().cells : std::prev(after)->cells;
}

base::Task<std::vector<SweepCurve>> run_sweep(Mover mover, Sweep sweep, std::stop_token cancel) {
    if (sweep.from > sweep.to || sweep.to > limits::cost) {
        throw Error{"a sweep runs upwards, to at most " + to_string(limits::cost)};
    }
    const bool prices_ground =
        sweep.terrain ||
        (sweep.price && std::holds_alternative<edits::SetTransition>(*sweep.price));
    if (prices_ground && sweep.from == Cost{}) {
        throw Error{"a sweep of a terrain's or a transition's cost starts above 0"};
    }
    const Scenario& scenario = mover.step_rules.scenario();
    std::vector<SweepCurve> curves;
    for (const Profile& profile : scenario.profiles) {
        const double before = base::share(curves.size(), scenario.profiles.size());
        const double after = base::share(curves.size() + 1, scenario.profiles.size());
        const Mover subject = mover.as_profile(profile.id);
        SweepCurve& curve = curves.emplace_back();
        curve.profile = profile.id;
        if (!subject.body().lies_within(scenario.board.bounds())) {
            curve.points.push_back({sweep.from, 0});
        } else if (!sweep.varies_move()) {
            base::Task<std::vector<SweepPoint>> halving = sweep_cost(subject, sweep, cancel);
            curve.points = co_await halving.as_share(before, after);
        } else {
            curve.points = sweep_move(subject, sweep, cancel);
        }
        co_yield after;
    }
    co_return std::move(curves);
}

Change sweep_change(const Mover& mover, const Sweep& sweep, Cost value) {
    if (sweep.terrain) {
        return terrain_change(mover, *sweep.terrain, value);
    }
    if (!sweep.price) {
        return budget_change(mover, value);
    }
    Change change = *sweep.price;
    if (const auto* edge = std::get_if<edits::SetEdgeCost>(&change)) {
        return edge_change(mover, edge->type, value);
    }
    if (const auto* rule = std::get_if<edits::SetRule>(&change)) {
        return rule_change(mover, rule->key, to_string(value));
    }
    if (auto* step = std::get_if<edits::SetTransition>(&change)) {
        step->transition.cost = value;
    } else if (auto* meeting = std::get_if<edits::SetMeeting>(&change)) {
        meeting->meeting.cost = value;
    } else {
        throw Error{"a sweep cannot vary this: " + describe(change)};
    }
    return change;
}

} // namespace rangelab::analysis
