#include "fields/cost_field.hpp"

#include "rules/judge.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace rangelab::detail {
namespace {

constexpr std::array both_parities{DiagonalParity::even, DiagonalParity::odd};

RouteStep cheapest_arrival(Cell cell, const Reach& reach) {
    return {.cell = cell, .cost = reach.cost, .turn = reach.turn, .ended = reach.ended};
}

} // namespace

CellRect CostField::board() const {
    return rules_.detail_index()->setting().tiles.bounds();
}

Cost CostField::going_on(Cell cell, Turn /*turn*/, DiagonalParity parity) const {
    const std::optional<Reach> reach = parity == DiagonalParity::even ? at(cell) : std::nullopt;
    return reach && !reach->ended ? reach->cost : Cost::blocked();
}

Cost CostField::points_left(Cell cell) const {
    const std::optional<Reach> reach = at(cell);
    if (!reach) {
        return {};
    }
    const Cost spent = std::min(going_on(cell, reach->turn, DiagonalParity::even),
                                going_on(cell, reach->turn, DiagonalParity::odd));
    return spent.is_finite() ? budgets_.of(reach->turn).points - spent : Cost{};
}

std::optional<Cell> CostField::predecessor(Cell cell) const {
    const std::optional<Reach> reach = at(cell);
    if (!reach || cell == start()) {
        return std::nullopt;
    }
    RouteStep arrival = cheapest_arrival(cell, *reach);
    return trace_back_cheapest(arrival).value().cell;
}

std::optional<Route> CostField::route_to(Cell cell) const {
    const std::optional<Reach> reach = at(cell);
    if (!reach) {
        return std::nullopt;
    }
    Route route;
    for (RouteStep arrival = cheapest_arrival(cell, *reach); arrival.cell != start();) {
        const bool ends_turn = route.steps.empty() || route.steps.back().turn != arrival.turn;
        const std::optional<RouteStep> before =
            ends_turn ? trace_back_cheapest(arrival) : trace_back(arrival);
        if (!before) {
            throw std::logic_error{"no step explains the cost of " + to_string(arrival.cell)};
        }
        route.steps.push_back(std::exchange(arrival, *before));
    }
    route.steps.push_back({.cell = start(), .parity = first_parity_});
    std::ranges::reverse(route.steps);
    return route;
}

std::optional<RouteStep> CostField::trace_back_cheapest(RouteStep& arrival) const {
    for (const DiagonalParity parity : both_parities) {
        arrival.parity = parity;
        if (std::optional<RouteStep> before = trace_back(arrival)) {
            return before;
        }
    }
    return std::nullopt;
}

std::optional<RouteStep> CostField::trace_back(RouteStep& arrival) const {
    const Judge judge{rules_};
    const auto explains = [&](const Step& step, Cost spent) {
        if (spent >= arrival.cost || !budgets_.of(arrival.turn).affords(spent, arrival.cost)) {
            return false;
        }
        const StepVerdict verdict = judge.step(step);
        arrival.link = step.link;
        return verdict.allowed() && spent + verdict.bill.total() == arrival.cost &&
               verdict.parity == arrival.parity && verdict.ends_move() == arrival.ended;
    };
    const auto source_of = [&](Step step) -> std::optional<RouteStep> {
        const std::optional<Reach> first = arrival.turn == Turn{} ? std::nullopt : at(step.from);
        if (first && first->may_stop && first->turn < arrival.turn) {
            const bool starts_turn =
                first->turn.number + 1 == arrival.turn.number && explains(step, {});
            return starts_turn ? std::optional{cheapest_arrival(step.from, *first)} : std::nullopt;
        }
        for (const DiagonalParity parity : both_parities) {
            step.parity = parity;
            if (const Cost spent = going_on(step.from, arrival.turn, parity);
                explains(step, spent)) {
                return RouteStep{
                    .cell = step.from, .cost = spent, .turn = arrival.turn, .parity = parity};
            }
        }
        return std::nullopt;
    };
    std::optional<RouteStep> before;
    rules_.for_each_step_into(
        arrival.cell, [&](const Step& step) { before = before ? before : source_of(step); });
    return before;
}

} // namespace rangelab::detail
