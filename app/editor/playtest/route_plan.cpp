#include "editor/playtest/route_plan.hpp"

namespace rangelab::editor {

RoutePlan::RoutePlan(Mover mover)
    : mover_{std::move(mover)}, route_{{{.cell = mover_.start, .parity = mover_.parity}}} {}

std::vector<Cell> RoutePlan::waypoints() const {
    std::vector<Cell> cells;
    cells.reserve(leg_ends_.size());
    for (const std::size_t steps : leg_ends_) {
        cells.push_back(route_.steps[steps - 1].cell);
    }
    return cells;
}

MoveVerdict RoutePlan::followed_by(const Route& leg) const {
    std::vector<Cell> cells = route_.cells();
    for (const RouteStep& step : std::span{leg.steps}.subspan(1)) {
        cells.push_back(step.cell);
    }
    return validate_move(mover_, cells);
}

void RoutePlan::add_leg(const Route& leg) {
    route_ = followed_by(leg).route;
    end_leg();
}

void RoutePlan::end_leg() {
    if (route_.steps.size() > fixed_steps()) {
        leg_ends_.push_back(route_.steps.size());
    }
}

void RoutePlan::drop_leg() {
    if (route_.steps.size() == fixed_steps() && !leg_ends_.empty()) {
        leg_ends_.pop_back();
    }
    route_.steps.resize(fixed_steps());
}

void RoutePlan::draw_to(Cell cell, RangeSolver& solver) {
    for (std::size_t kept = fixed_steps(); kept <= route_.steps.size(); ++kept) {
        if (route_.steps[kept - 1].cell == cell) {
            route_.steps.resize(kept);
            return;
        }
    }
    for (RoutePlan shorter = *this; shorter.route_.steps.size() >= fixed_steps();
         shorter.route_.steps.pop_back()) {
        // A single step is taken as drawn, even where a way round would be cheaper.
        const Route stepped{{shorter.route_.steps.back(), {.cell = cell}}};
        if (MoveVerdict verdict = shorter.followed_by(stepped);
            verdict.route.steps.size() > shorter.route_.steps.size()) {
            route_ = std::move(verdict.route);
            return;
        }
        if (const std::optional<Route> leg = solver.find_route(shorter.onward(), cell)) {
            route_ = shorter.followed_by(*leg).route;
            return;
        }
    }
}

} // namespace rangelab::editor
