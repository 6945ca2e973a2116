#include <rangelab/analysis/explanation.hpp>

#include "bisect.hpp"
#include "obstacles.hpp"
#include "obstructed_way.hpp"
#include "reaching.hpp"

#include <rangelab/analysis/closed_way.hpp>
#include <rangelab/analysis/routing.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

Mover with_budget(Mover mover, Cost budget) {
    mover.set_move(budget + mover.spent);
    return mover;
}

std::string reachable_sentence(const Mover& mover, const Reach& reach) {
    if (reach.cost == Cost{}) {
        return "the move starts here";
    }
    const std::string price = "reachable for " + name_points(reach.cost);
    if (reach.turn != Turn{}) {
        return fmt::format("{} in turn {}", price, reach.turn.number);
    }
    if (reach.cost > mover.budget()) {
        return price + (mover.step_rules.rules().last_step == LastStep::any
                            ? ", since any points left buy a last step"
                            : ", since the first step of a turn is always allowed");
    }
    if (reach.ended) {
        return price + ", and the move ends there";
    }
    return mover.budget().is_finite()
               ? fmt::format("{}, leaving {}", price, to_string(mover.budget() - reach.cost))
               : price;
}

/// What holds of a cell before any search: out of range, it is `no_route` until a route turns up.
Ruling first_ruling(const Mover& mover, std::optional<Reach> reach, Cell target) {
    if (reach && reach->may_stop) {
        return {Reason::ok, reachable_sentence(mover, *reach)};
    }
    if (std::optional<Objection> objection = objection_to(mover.step_rules, target)) {
        return {objection->reason, std::move(objection->sentence), {}, {Culprit{objection->at}}};
    }
    return {Reason::no_route, "no route leads here, however long"};
}

/// `needed` is the least budget that is enough, and `cost` that of the cheapest route.
Ruling budget_ruling(const Mover& mover, Cost needed, Cost cost) {
    const Cost short_by = needed + mover.spent - mover.points.value_or(mover.move);
    const std::string budget = to_string(mover.budget());
    return {Reason::budget,
            needed < cost || mover.step_rules.rules().last_step == LastStep::any
                ? fmt::format("no points left for the last step: it takes {} to get that far, with "
                              "{} to spend",
                              to_string(needed - Cost::from_ticks(1)), budget)
                : fmt::format("{} short: the cheapest route costs {}, with {} to spend",
                              name_points(short_by), to_string(needed), budget),
            short_by};
}

/// The dearest terrain or toll on the way or, if all steps are alike, where the points run out.
std::vector<Culprit> dearest_cells(const Mover& mover, const Route& route) {
    const auto price = [&](std::size_t position) {
        const RouteStep& before = route.steps[position - 1];
        const RouteStep& step = route.steps[position];
        return step.cost - (before.turn == step.turn ? before.cost : Cost{});
    };
    Cost dearest;
    Cost cheapest = Cost::unlimited();
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        dearest = std::max(dearest, price(position));
        cheapest = std::min(cheapest, price(position));
    }
    std::vector<Culprit> culprits;
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        const RouteStep& step = route.steps[position];
        const Cost budget = step.turn == Turn{} ? mover.budget() : mover.move;
        if (dearest > cheapest ? price(position) == dearest
                               : culprits.empty() && step.cost > budget) {
            culprits.push_back({step.cell});
        }
    }
    return culprits;
}

/// The first cell of a small unit's route that a large body cannot step onto with any of its parts.
std::optional<Cell> gap_on(const StepRules& large, const Route& route) {
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        const Step step = route.step_into(position);
        const Body part = large.body_at(step.from);
        bool passes = step.link.has_value();
        for (const Cell anchor : CellRect{step.from, 1, 1}.grown(part.size - 1)) {
            const Body body = part.moved_to(anchor);
            passes =
                passes || (body.covers(step.from) && large.entry_verdict(anchor).allowed() &&
                           (body.covers(step.to) ||
                            large.judge_step({anchor, part.carry(anchor, step.to)}).allowed()));
        }
        if (!passes) {
            return step.to;
        }
    }
    return std::nullopt;
}

class Explainer {
public:
    Explainer(const Mover& mover, Turn within, RangeSolver& solver, std::stop_token cancel)
        : trespasser_{mover}, within_{within}, solver_{&solver}, cancel_{std::move(cancel)} {}

    const Trespasser& trespasser() const { return trespasser_; }

    void explain_out_of_range(Explanation& why) const {
        if (mover().budget().is_finite() || mover().move.is_finite()) {
            why.route = route_for(with_budget(mover(), Cost::unlimited()), why.target);
        }
        if (!why.route) {
            if (std::optional<ObstructedWay> way = trespasser_.way_to(why.target, cancel_)) {
                blame_obstacles(why, std::move(*way));
            }
        } else if (why.reason == Reason::no_route) {
            Ruling& ruling = why;
            ruling = within_ == Turn{} ? short_this_turn(*why.route) : short_in_turns(*why.route);
            why.culprits = dearest_cells(mover(), *why.route);
            blame_closed_way(why);
            blame_detour(why);
        }
    }

    /// Gives a cell that no legal route reaches its ghost and its culprits.
    void blame_obstacles(Explanation& why, ObstructedWay way) const {
        std::vector<Obstacle> obstacles = telling_obstacles(way);
        if (why.reason == Reason::no_route) {
            const std::optional<Cell> gap = obstacles.front().gap;
            if (gap && small_route(with_budget(mover(), Cost::unlimited()), why.target)) {
                why.sentence = fmt::format("{}: {} is in the way", narrow_gap(*gap),
                                           name_obstacle(rules(), obstacles.front()));
                why.culprits.push_back({*gap});
            } else {
                why.sentence = no_route_sentence(why.target, obstacles);
            }
        }
        why.ghost = std::move(way.cells);
        for (const Obstacle& obstacle : obstacles) {
            const Culprit culprit = culprit_of(rules(), obstacle);
            if (std::ranges::find(why.culprits, culprit) == why.culprits.end()) {
                why.culprits.push_back(culprit);
            }
        }
    }

private:
    const Mover& mover() const { return trespasser_.mover(); }
    const StepRules& rules() const { return mover().step_rules; }

    std::optional<Route> route_for(const Mover& subject, Cell target) const {
        return route_within(subject, target, within_, *solver_, cancel_);
    }
    std::optional<Route> small_route(Mover subject, Cell target) const {
        subject.step_rules = trespasser_.as_one_cell();
        return route_for(subject, target);
    }
    std::string narrow_gap(Cell gap) const {
        return fmt::format("the gap at {} is too narrow for a unit of size {}", to_string(gap),
                           mover().body().size);
    }

    Ruling short_this_turn(const Route& route) const {
        Cost needed = route.cost();
        if (rules().rules().last_step != LastStep::afford) {
            // The route that arrives cheapest need not be the one that needs the least.
            const RangeField enough =
                solver_->solve(with_budget(mover(), needed), {.cancel = cancel_});
            needed = least_budget(mover(), enough, route.destination());
        }
        return budget_ruling(mover(), needed, route.cost());
    }

    /// Also replaces the route, which took no heed of the move, with the one that this much allows.
    Ruling short_in_turns(Route& route) const {
        const Cell target = route.destination();
        const auto is_enough = [&](std::int64_t ticks) {
            std::optional<Route> found =
                route_for(with_extra_move(mover(), Cost::from_ticks(ticks)), target);
            route = found.value_or(route);
            return found.has_value();
        };
        std::int64_t too_little = 0;
        std::int64_t enough = Cost::ticks_per_point;
        while (!is_enough(enough)) {
            too_little = std::exchange(enough, enough * 2);
        }
        const Cost short_by = Cost::from_ticks(first_where(too_little + 1, enough, is_enough));
        return {Reason::budget,
                fmt::format("{} short: it takes a move of {} to get here in {} turns",
                            name_points(short_by), to_string(mover().move + short_by),
                            within_.number),
                short_by};
    }

    /// Says so first if the move would be enough but for a unit, a door or the like.
    void blame_closed_way(Explanation& why) const {
        RangeSolver solver; // Other rules would only crowd the caller's solver's caches.
        const std::optional<Route> open =
            route_within(unhindered(mover()), why.target, within_, solver, cancel_);
        if (std::optional<ClosedWay> way = open ? what_closes(rules(), *open) : std::nullopt) {
            why.sentence = way->sentence + "; " + why.sentence;
            why.culprits = std::move(way->culprits);
        }
    }

    /// Says so if a large unit is short only because it has to go round a gap.
    void blame_detour(Explanation& why) const {
        const std::optional<Route> shortcut =
            mover().body().size > 1 ? small_route(mover(), why.target) : std::nullopt;
        if (const std::optional<Cell> gap = shortcut ? gap_on(rules(), *shortcut) : std::nullopt) {
            why.sentence += "; " + narrow_gap(*gap);
            why.culprits.insert(why.culprits.begin(), {*gap});
        }
    }

    /// Each once: a large body meets one wall in several steps. With turns to spare, what ends the
    /// move is to blame only if nothing else is.
    std::vector<Obstacle> telling_obstacles(const ObstructedWay& way) const {
        const auto refuses = [](const Obstacle& each) { return each.refusal != Refusal::none; };
        const bool only_refusals = within_ > Turn{} && std::ranges::any_of(way.obstacles, refuses);
        std::vector<Obstacle> telling;
        for (const Obstacle& obstacle : way.obstacles) {
            const bool repeats =
                !telling.empty() && telling.back().refusal == obstacle.refusal &&
                culprit_of(rules(), telling.back()) == culprit_of(rules(), obstacle);
            if (!repeats && (refuses(obstacle) || !only_refusals)) {
                telling.push_back(obstacle);
            }
        }
        return telling;
    }

    std::string no_route_sentence(Cell target, const std::vector<Obstacle>& obstacles) const {
        const std::string first = name_obstacle(rules(), obstacles.front());
        if (obstacles.size() == 1) {
            return trespasser_.closes_only_way(target, obstacles.front(), cancel_)
                       ? first + " closes the only way"
                       : fmt::format("no route: {} is in the way", first);
        }
        return fmt::format("no route: {} and {} are in the way", first,
                           obstacles.size() == 2
                               ? name_obstacle(rules(), obstacles.back())
                               : fmt::format("{} more obstacles", obstacles.size() - 1));
    }

    Trespasser trespasser_;
    Turn within_;
    RangeSolver* solver_;
    std::stop_token cancel_;
};

/// Words the cells that no route reaches, with one search of the board for them all.
base::Task<std::vector<Ruling>> blame_board(Mover mover, std::vector<Ruling> rulings,
                                            std::stop_token cancel) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    RangeSolver solver;
    const Explainer explainer{mover, Turn{}, solver, cancel};
    WaySearch ways{explainer.trespasser()};
    while (ways.advance()) {
        co_yield base::share(ways.cells_seen(), 2 * board.area());
    }
    std::unordered_map<Cell, Ruling> known;
    for (const Cell cell : board) {
        Ruling& ruling = rulings[board.index_of(cell)];
        if (ruling.reason != Reason::no_route) {
            continue;
        }
        const std::optional<Cell> behind = ways.last_obstructed(cell);
        if (behind && known.contains(*behind)) {
            ruling = known[*behind];
        } else if (std::optional<ObstructedWay> way = ways.way_to(cell)) {
            Explanation why{ruling, cell};
            explainer.blame_obstacles(why, std::move(*way));
            ruling = static_cast<const Ruling&>(why);
            if (behind) {
                known[*behind] = ruling;
            }
        }
        co_yield base::share(board.area() + board.index_of(cell), 2 * board.area());
    }
    co_return std::move(rulings);
}

} // namespace

Explanation explain(const Mover& mover, const RangeField& range, Cell target, RangeSolver& solver,
                    const std::stop_token& cancel, Turn within) {
    const std::optional<Reach> reach = range.at(target);
    const bool in_time = reach && reach->turn <= within;
    Explanation why{first_ruling(mover, in_time ? reach : std::nullopt, target), target, within};
    if (in_time) {
        why.route = range.route_to(target);
    } else if (mover.body().moved_to(target).lies_within(
                   mover.step_rules.scenario().board.bounds())) {
        Explainer{mover, within, solver, cancel}.explain_out_of_range(why);
    }
    if (reach && reach->may_stop && !in_time) {
        why.sentence += fmt::format("; reachable in turn {}", reach->turn.number);
    }
    if (why.route) {
        why.bill = bill_for(mover.step_rules, *why.route);
        if (!why.reachable()) {
            why.ghost = why.route->cells();
        }
    }
    return why;
}

base::Task<std::vector<Ruling>> explain_board(Mover mover, std::stop_token cancel) {
    const CellRect board = mover.step_rules.scenario().board.bounds();
    const RangeOptions options{.cancel = cancel};
    RangeSolver solver;
    const RangeField range = solver.solve(mover, options);
    const Cost farthest =
        solver.solve(with_budget(mover, Cost::unlimited()), options).summary().dearest;
    const RangeField whole = solver.solve(with_budget(mover, farthest), options);

    std::vector<Ruling> rulings;
    bool any_cut_off = false;
    for (const Cell cell : board) {
        Ruling& ruling = rulings.emplace_back(first_ruling(mover, range.at(cell), cell));
        if (const std::optional<Reach> far = whole.at(cell);
            far && ruling.reason == Reason::no_route) {
            ruling = budget_ruling(mover, least_budget(mover, whole, cell), far->cost);
        }
        any_cut_off = any_cut_off || ruling.reason == Reason::no_route;
        co_yield base::share(rulings.size(), 2 * board.area());
    }
    if (!any_cut_off) {
        co_return std::move(rulings);
    }
    base::Task<std::vector<Ruling>> blaming = blame_board(mover, std::move(rulings), cancel);
    co_return co_await blaming.as_share(0.5, 1);
}

} // namespace rangelab::analysis
