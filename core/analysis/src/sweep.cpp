#include <rangelab/analysis/sweep.hpp>

#include "step_graph.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <map>

namespace rangelab::analysis {
namespace {

/// One search, with the greatest move, tells the move at which each cell joins the range.
std::vector<SweepPoint> sweep_move(Mover mover, const Sweep& sweep,
                                   const base::Progress& progress) {
    mover.move = sweep.to;
    const RangeField range = RangeSolver{}.solve(mover, {.cancel = progress.cancel});
    const StepGraph graph{mover};
    const bool any = mover.step_rules.rules().last_step == LastStep::any;
    const auto cost_of = [&](Cell cell) {
        const std::optional<Reach> reach = range.at(cell);
        return reach ? reach->cost : Cost::unlimited();
    };
    std::map<Cost, std::size_t> joining{{sweep.from, 1}};
    range.for_each([&](Cell cell, Reach reach) {
        if (reach.may_stop && cell != mover.start) {
            base::throw_if_cancelled(progress.cancel);
            const Cost budget = any ? graph.budget_for_last_step(cell, cost_of) : reach.cost;
            ++joining[std::max(sweep.from, budget + mover.spent)];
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
std::vector<SweepPoint> sweep_cost(const Mover& mover, const Sweep& sweep,
                                   const base::Progress& progress) {
    RangeSolver solver;
    const auto sample = [&](Cost value) {
        const Mover changed = with_change(mover, sweep_change(mover, sweep, value));
        return SweepPoint{value, count_stops(solver.solve(changed, {.cancel = progress.cancel}))};
    };
    SweepPoint done = sample(sweep.from);
    std::vector<SweepPoint> points{done};
    std::vector<SweepPoint> pending{sample(sweep.to)};
    const auto drop = static_cast<double>(done.cells - pending.back().cells);
    while (!pending.empty()) {
        progress.reached(static_cast<double>(points.front().cells - done.cells) / (drop + 1));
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
    return points;
}

} // namespace

std::size_t SweepCurve::cells_at(Cost value) const {
    const auto after = std::ranges::upper_bound(points, value, {}, &SweepPoint::value);
    return after == points.begin() ? points.front().cells : std::prev(after)->cells;
}

std::vector<SweepCurve> run_sweep(const Mover& mover, const Sweep& sweep,
                                  const base::Progress& progress) {
    if (sweep.from > sweep.to || sweep.to > limits::cost) {
        throw Error{"a sweep runs upwards, to at most " + to_string(limits::cost)};
    }
    if (sweep.terrain && sweep.from == Cost{}) {
        throw Error{"a sweep of a terrain's cost starts above 0"};
    }
    const std::vector<Profile>& profiles = mover.step_rules.scenario().profiles;
    std::vector<SweepCurve> curves;
    for (const Profile& profile : profiles) {
        const auto report = [&](double fraction) {
            progress.reached((static_cast<double>(curves.size()) + fraction) /
                             static_cast<double>(profiles.size()));
        };
        const base::Progress part{progress.cancel, report};
        const Mover subject = with_profile(mover, profile.id);
        curves.push_back({profile.id, sweep.terrain ? sweep_cost(subject, sweep, part)
                                                    : sweep_move(subject, sweep, part)});
        part.reached(0);
    }
    return curves;
}

Change sweep_change(const Mover& mover, const Sweep& sweep, Cost value) {
    if (sweep.terrain) {
        return terrain_change(mover, *sweep.terrain, value);
    }
    return move_change(mover, value);
}

} // namespace rangelab::analysis
