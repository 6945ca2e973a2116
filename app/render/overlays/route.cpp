#include "render/overlays/layers.hpp"

#include "render/marks.hpp"

namespace rangelab::render {
namespace {

const Route* shown_route(const Easel& easel) {
    const Route* route = easel.shown(Overlay::route, easel.readings.route);
    return route && route->steps.size() > 1 && !easel.readings.search ? route : nullptr;
}

/// Whether the route ends where the unit may not.
bool only_passes(const Easel& easel, const Route& route) {
    const MeasuredRange* range = easel.range();
    const std::optional<Reach> reach = range ? range->field.at(route.destination()) : std::nullopt;
    return reach && !reach->may_stop;
}

} // namespace

void draw_route(Easel& easel) {
    if (const Route* route = shown_route(easel)) {
        const Rgba color = only_passes(easel, *route) ? white : ink::route;
        if (const Body body = easel.body(); body.size > 1) {
            draw_footprint(easel.painter, body.moved_to(route->destination()), color);
        }
        draw_route_arrow(easel.route_painter(), route->cells(), color);
    }
}

void draw_route_costs(Easel& easel) {
    const Route* route = shown_route(easel);
    if (!route) {
        return;
    }
    const Painter painter = easel.route_painter();
    const std::vector<RouteStep>& steps = route->steps;
    const Rgba color = only_passes(easel, *route) ? white : ink::route;
    const float size = painter.sized(0.27F, 11, 24);
    for (std::size_t index = 1; index + 1 < steps.size() && painter.cells_reach(12); ++index) {
        const RouteStep& step = steps[index];
        if (!painter.shows(step.cell)) {
            continue;
        }
        if (steps[index + 1].turn > step.turn) {
            draw_label(easel.list, painter.centre(step.cell),
                       "T" + std::to_string(step.turn.number), size * 1.15F, white);
        } else if (painter.cells_reach(26)) {
            // A cell that can only be crossed holds a token, which the number must not hide.
            const std::optional<Reach> reach =
                easel.range() ? easel.range()->field.at(step.cell) : std::nullopt;
            const Point offset = reach && !reach->may_stop ? Point{0.26F, -0.3F} : Point{};
            draw_label(easel.list, painter.centre(step.cell) + offset * painter.cell_size(),
                       short_cost(step.cost), size, ink::dark);
        }
    }

    const RouteStep& last = steps.back();
    if (painter.shows(last.cell)) {
        const Point end = painter.centre(last.cell);
        const bool from_above = heading(painter.centre(steps[steps.size() - 2].cell), end).y > 0.5F;
        const float lift = painter.cell_size() * 0.3F + painter.sized(0.22F, 12, 16);
        std::string total = short_cost(last.cost);
        if (last.turn > Turn{}) {
            total = "turn " + std::to_string(last.turn.number) + " · " + total;
        }
        const Point at = end + Point{0, from_above ? lift : -lift};
        draw_label(painter, at + Point{0, painter.scaled(1.5F)}, total, ink::dark);
        draw_label(painter, at, total, color);
    }
}

} // namespace rangelab::render
