#include "render/overlays/layers.hpp"

namespace rangelab::render {

void draw_predecessor_arrow(const Painter& painter, Cell cell, Cell from, Rgba color) {
    const Point centre = painter.centre(cell);
    const Point direction = heading(centre, painter.centre(from));
    const float size = painter.cell_size();
    // It straddles the cell's border, which leaves the middle free for a number.
    const bool diagonal = !is_hex(painter.grid()) && cell.x != from.x && cell.y != from.y;
    const Point tip = centre + direction * (size * (diagonal ? 0.8F : 0.66F));
    const Point neck = tip - direction * (size * 0.17F);
    const Point across = right_of(direction) * (size * 0.095F);
    const Point tail = tip - direction * (size * 0.36F);
    if (painter.look().over_artwork) {
        painter.list().polyline({tail - direction, tip + direction},
                                (is_light(color) ? ink::dark : white).faded(0.7F), size * 0.2F);
    }
    painter.list().polyline({tail, neck + direction}, color, std::max(1.0F, size * 0.045F));
    painter.list().polygon({tip, neck + across, neck - across}, color);
}

void draw_predecessors(Easel& easel) {
    const MeasuredRange* range = easel.range();
    if (!range || !easel.view.shows(Overlay::arrows) || !easel.painter.cells_reach(14)) {
        return;
    }
    const MeasuredRange* whole = easel.shown(Overlay::field, easel.readings.whole_field);
    const RangeField& field = (whole ? whole : range)->field;
    // The dear end of a heat map is too dark for dark arrows.
    const bool over_heat = whole || easel.view.shows(Overlay::costs);
    const double dearest = (whole ? whole : range)->dearest.to_double();
    easel.for_each_reach(field, [&](Cell cell, Reach reach) {
        const bool on_dark = over_heat && reach.cost.to_double() > 0.6 * dearest;
        if (const std::optional<Cell> from = field.predecessor(cell)) {
            draw_predecessor_arrow(easel.painter, cell, *from,
                                   (on_dark ? white : ink::dark).faded(0.8F));
        }
    });
}

} // namespace rangelab::render
