#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

namespace rangelab::render {
namespace {

const analysis::Explanation* shown_refusal(const Easel& easel) {
    const analysis::Explanation* why = easel.shown(Overlay::explain, easel.readings.explanation);
    return why && !why->reachable() && !easel.readings.search ? why : nullptr;
}

} // namespace

void draw_ghost(Easel& easel) {
    if (easel.shown(Overlay::route, easel.readings.route) || easel.readings.search) {
        return;
    }
    if (const Body body = easel.body();
        body.size > 1 && easel.view.target && easel.view.shows(Overlay::route)) {
        draw_footprint(easel.painter, body.moved_to(*easel.view.target), white.faded(0.8F));
    }
    const MeasuredRange* whole = easel.shown(Overlay::field, easel.readings.whole_field);
    if (const analysis::Explanation* why = shown_refusal(easel)) {
        draw_route_arrow(easel.route_painter(), why->ghost, white, ArrowStyle::dotted);
    } else if (whole && easel.view.target && easel.view.shows(Overlay::route)) {
        if (const std::optional<Route> route = whole->field.route_to(*easel.view.target)) {
            draw_route_arrow(easel.route_painter(), route->cells(), white, ArrowStyle::dotted);
        }
    }
}

void draw_culprits(Easel& easel) {
    const analysis::Explanation* why = shown_refusal(easel);
    if (!why) {
        return;
    }
    const Painter& painter = easel.painter;
    const float size = std::max(painter.cell_size(), painter.scaled(24));
    for (const analysis::Culprit& culprit : why->culprits) {
        if (!painter.shows(culprit.at)) {
            continue;
        }
        Point badge = painter.centre(culprit.at) + Point{0.32F, -0.32F} * painter.cell_size();
        if (!culprit.from) {
            painter.outline(culprit.at, ink::bad, easel.rim_width() * 1.75F);
        } else {
            badge = between(painter.centre(*culprit.from), painter.centre(culprit.at), 0.5F);
            if (share_side(painter.grid(), *culprit.from, culprit.at)) {
                painter.side({*culprit.from, culprit.at}, ink::bad, easel.rim_width() * 3);
            }
        }
        draw_badge(easel.list, badge, size * 0.36F, glyph::exclamation, ink::bad);
    }
}

void draw_shortfall(Easel& easel) {
    const analysis::Explanation* why = shown_refusal(easel);
    const Painter& painter = easel.painter;
    if (why && why->short_by && painter.shows(why->target)) {
        const float lift = painter.cell_size() * 0.3F + painter.sized(0.22F, 12, 16);
        draw_label(painter, painter.centre(why->target) - Point{0, lift},
                   short_cost(*why->short_by) + " short");
    }
}

} // namespace rangelab::render
