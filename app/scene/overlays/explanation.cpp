#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include "scene/pen.hpp"

namespace rangelab::scene {
namespace {

const analysis::Explanation* shown_refusal(const Stage& stage) {
    const analysis::Explanation* why = stage.shown(Overlay::explain, stage.readings.explanation);
    return why && !why->reachable() && !stage.readings.search ? why : nullptr;
}

} // namespace

void draw_ghost(Stage& stage) {
    if (stage.shown(Overlay::route, stage.readings.route) || stage.readings.search) {
        return;
    }
    const MeasuredRange* whole = stage.shown(Overlay::field, stage.readings.whole_field);
    if (const analysis::Explanation* why = shown_refusal(stage)) {
        draw_route_arrow(stage.painter, why->ghost, white, ArrowStyle::dotted);
    } else if (whole && stage.view.target && stage.view.shows(Overlay::route)) {
        if (const std::optional<Route> route = whole->field.route_to(*stage.view.target)) {
            draw_route_arrow(stage.painter, route->cells(), white, ArrowStyle::dotted);
        }
    }
}

void draw_culprits(Stage& stage) {
    const analysis::Explanation* why = shown_refusal(stage);
    if (!why) {
        return;
    }
    const Painter& painter = stage.painter;
    const float size = std::max(painter.cell_size(), painter.scaled(24));
    for (const analysis::Culprit& culprit : why->culprits) {
        if (!painter.shows(culprit.at)) {
            continue;
        }
        Point badge = painter.centre(culprit.at) + Point{0.32F, -0.32F} * painter.cell_size();
        if (!culprit.from) {
            painter.outline(culprit.at, ink::bad, stage.rim_width() * 1.75F);
        } else {
            badge = between(painter.centre(*culprit.from), painter.centre(culprit.at), 0.5F);
            if (share_side(painter.grid(), *culprit.from, culprit.at)) {
                painter.side({*culprit.from, culprit.at}, ink::bad, stage.rim_width() * 3);
            }
        }
        draw_badge(stage.list, badge, size * 0.36F, glyph::exclamation, ink::bad);
    }
    if (why->short_by && painter.shows(why->target)) {
        const float lift = painter.cell_size() * 0.3F + painter.sized(0.22F, 12, 16);
        draw_label(painter, painter.centre(why->target) - Point{0, lift},
                   short_cost(*why->short_by) + " short");
    }
}

} // namespace rangelab::scene
