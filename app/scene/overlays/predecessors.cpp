#include "scene/overlays/layers.hpp"

namespace rangelab::scene {

void draw_predecessor_arrow(const Painter& painter, Cell cell, Cell from, Rgba color) {
    const Point centre = painter.centre(cell);
    const Point direction = heading(centre, painter.centre(from));
    const float size = painter.cell_size();
    // It straddles the cell's border, which leaves the middle free for a number.
    const bool diagonal = !is_hex(painter.grid()) && cell.x != from.x && cell.y != from.y;
    const Point tip = centre + direction * (size * (diagonal ? 0.8F : 0.66F));
    const Point neck = tip - direction * (size * 0.17F);
    const Point across = right_of(direction) * (size * 0.095F);
    painter.list().polyline({tip - direction * (size * 0.36F), neck + direction}, color,
                            std::max(1.0F, size * 0.045F));
    painter.list().polygon({tip, neck + across, neck - across}, color);
}

void draw_predecessors(Stage& stage) {
    const MeasuredRange* range = stage.range();
    if (!range || !stage.view.shows(Overlay::arrows) || !stage.painter.cells_reach(14)) {
        return;
    }
    const MeasuredRange* whole = stage.shown(Overlay::field, stage.readings.whole_field);
    const RangeField& field = (whole ? whole : range)->field;
    // The dear end of a heat map is too dark for dark arrows.
    const bool over_heat = whole || stage.view.shows(Overlay::costs);
    const double dearest = (whole ? whole : range)->dearest.to_double();
    stage.for_each_reach(field, [&](Cell cell, Reach reach) {
        const bool on_dark = over_heat && reach.cost.to_double() > 0.6 * dearest;
        if (const std::optional<Cell> from = field.predecessor(cell)) {
            draw_predecessor_arrow(stage.painter, cell, *from,
                                   (on_dark ? white : ink::dark).faded(0.8F));
        }
    });
}

} // namespace rangelab::scene
