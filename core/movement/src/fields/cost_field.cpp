#include "fields/cost_field.hpp"

#include "budget.hpp"
#include "planes/feature_index.hpp"

#include <algorithm>
#include <stdexcept>

namespace rangelab::detail {

std::optional<Cell> CostField::predecessor(Cell cell) const {
    const std::optional<Reach> reach = at(cell);
    if (!reach || cell == start()) {
        return std::nullopt;
    }
    return step_into(cell, reach->cost).from;
}

std::optional<Route> CostField::route_to(Cell cell) const {
    if (!at(cell)) {
        return std::nullopt;
    }
    Route route;
    while (cell != start()) {
        const Cost cost = at(cell)->cost;
        const Step step = step_into(cell, cost);
        route.steps.push_back({.cell = cell, .cost = cost, .link = step.link});
        cell = step.from;
    }
    route.steps.push_back({.cell = cell});
    std::ranges::reverse(route.steps);
    return route;
}

Step CostField::step_into(Cell cell, Cost cost) const {
    for (const Cell from : neighbours(rules_.scenario().board.grid, cell)) {
        if (const Step step{from, cell}; leads_to_cost(step, cost)) {
            return step;
        }
    }
    for (const LinkEntry entry : rules_.detail_index()->features().links_into(cell)) {
        if (const Step step{entry.from, cell, entry.link}; leads_to_cost(step, cost)) {
            return step;
        }
    }
    throw std::logic_error{"no step explains the cost of " + to_string(cell)};
}

bool CostField::leads_to_cost(const Step& step, Cost cost) const {
    const std::optional<Reach> before = at(step.from);
    if (!before || before->cost >= cost ||
        !affords(rules_.rules().last_step, budget(), before->cost, cost)) {
        return false;
    }
    const StepVerdict verdict = rules_.judge_step(step);
    return verdict.allowed() && before->cost + verdict.bill.total() == cost &&
           (step.from == start() || !rules_.halts_at(step.from));
}

} // namespace rangelab::detail
