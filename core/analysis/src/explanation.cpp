#include <rangelab/analysis/explanation.hpp>

#include "obstacles.hpp"
#include "obstructed_way.hpp"
#include "step_graph.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

class Explainer {
public:
    Explainer(const Mover& mover, RangeSolver& solver, std::stop_token cancel)
        : graph_{mover}, solver_{&solver}, cancel_{std::move(cancel)} {}

    std::optional<Route> route_within(Cost budget, Cell target) const {
        if (graph_.in_sealed_pocket(target)) {
            return std::nullopt;
        }
        Mover rich = graph_.mover();
        rich.move = budget;
        rich.spent = {};
        return solver_->find_route(rich, target, cancel_);
    }

    /// `why.route` is legal but too dear.
    void blame_budget(Explanation& why) const {
        const Mover& mover = graph_.mover();
        const Route& route = *why.route;
        const bool any = mover.step_rules.rules().last_step == LastStep::any;
        const Cost needed = any ? budget_for_last_step(route) : route.cost();
        why.reason = Reason::budget;
        why.short_by = needed + mover.spent - mover.move;
        why.sentence =
            any ? fmt::format("no points left for the last step: it takes {} to get that far, with "
                              "{} to spend",
                              to_string(needed - Cost::from_ticks(1)), to_string(mover.budget()))
                : fmt::format("{} short: the cheapest route costs {}, with {} to spend",
                              name_points(*why.short_by), to_string(needed),
                              to_string(mover.budget()));
        why.culprits = dearest_cells(route, mover.budget());
    }

    /// Finds the ghost and the culprits for a cell that no legal route reaches.
    void blame_obstacles(Explanation& why) const {
        const StepRules& rules = graph_.mover().step_rules;
        std::optional<ObstructedWay> way = least_obstructed_way(graph_, why.target, cancel_);
        if (why.reason == Reason::no_route) {
            why.sentence = way ? no_route_sentence(why.target, way->obstacles)
                               : "no route leads here, however long";
        }
        if (!way) {
            return;
        }
        why.ghost = std::move(way->cells);
        for (const Obstacle& obstacle : way->obstacles) {
            const Culprit culprit = culprit_of(rules, obstacle);
            if (std::ranges::find(why.culprits, culprit) == why.culprits.end()) {
                why.culprits.push_back(culprit);
            }
        }
    }

private:
    /// The route that arrives cheapest need not be the one that gets to its last step cheapest.
    Cost budget_for_last_step(const Route& route) const {
        const Cost enough = route.steps[route.steps.size() - 2].cost + Cost::from_ticks(1);
        return graph_.budget_for_last_step(route.destination(), [&](Cell cell) {
            const std::optional<Route> approach = route_within(enough, cell);
            return approach ? approach->cost() : Cost::unlimited();
        });
    }

    /// The dearest terrain or toll on the way or, if all steps are alike, where the points run out.
    static std::vector<Culprit> dearest_cells(const Route& route, Cost budget) {
        const auto price = [&](std::size_t position) {
            return route.steps[position].cost - route.steps[position - 1].cost;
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
            if (dearest > cheapest ? price(position) == dearest
                                   : culprits.empty() && step.cost > budget) {
                culprits.push_back({step.cell});
            }
        }
        return culprits;
    }

    std::string no_route_sentence(Cell target, const std::vector<Obstacle>& obstacles) const {
        const StepRules& rules = graph_.mover().step_rules;
        const std::string first = name_obstacle(rules, obstacles.front());
        if (obstacles.size() == 1) {
            return closes_only_way(graph_, target, obstacles.front(), cancel_)
                       ? first + " closes the only way"
                       : fmt::format("no route: {} is in the way", first);
        }
        return fmt::format("no route: {} and {} are in the way", first,
                           obstacles.size() == 2
                               ? name_obstacle(rules, obstacles.back())
                               : fmt::format("{} more obstacles", obstacles.size() - 1));
    }

    StepGraph graph_;
    RangeSolver* solver_;
    std::stop_token cancel_;
};

std::string reachable_sentence(const Mover& mover, Cost cost) {
    if (cost == Cost{}) {
        return "the move starts here";
    }
    if (!mover.budget().is_finite()) {
        return "reachable for " + name_points(cost);
    }
    return fmt::format("reachable for {}, {}", name_points(cost),
                       cost > mover.budget() ? "since any points left buy a last step"
                                             : "leaving " + to_string(mover.budget() - cost));
}

void explain_out_of_range(Explanation& why, const Mover& mover, RangeSolver& solver,
                          const std::stop_token& cancel) {
    const Explainer explainer{mover, solver, cancel};
    if (mover.budget().is_finite()) {
        why.route = explainer.route_within(Cost::unlimited(), why.target);
    }
    if (!why.route) {
        explainer.blame_obstacles(why);
    } else if (why.reason == Reason::no_route) {
        explainer.blame_budget(why);
    }
}

} // namespace

Explanation explain(const Mover& mover, const RangeField& range, Cell target, RangeSolver& solver,
                    const std::stop_token& cancel) {
    const StepRules& rules = mover.step_rules;
    const std::optional<Reach> reach = range.at(target);
    const bool this_turn = reach && reach->turn == Turn{};

    Explanation why;
    why.target = target;
    if (this_turn && reach->may_stop) {
        why.sentence = reachable_sentence(mover, reach->cost);
    } else if (std::optional<Objection> objection = objection_to(rules, target)) {
        why.reason = objection->reason;
        why.sentence = std::move(objection->sentence);
        why.culprits = {{target}};
    } else {
        why.reason = Reason::no_route; // Until a route turns up.
    }

    if (this_turn) {
        why.route = range.route_to(target);
    } else if (rules.scenario().board.bounds().contains(target)) {
        explain_out_of_range(why, mover, solver, cancel);
    }
    if (reach && reach->may_stop && !this_turn) {
        why.sentence += fmt::format("; reachable in turn {}", reach->turn.number);
    }
    if (why.route) {
        why.bill = bill_for(rules, *why.route);
        if (!why.reachable()) {
            why.ghost = why.route->cells();
        }
    }
    return why;
}

} // namespace rangelab::analysis
