#include "scene/overlays/layers.hpp"

namespace rangelab::scene {

void draw_search(Stage& stage) {
    const analysis::SearchFrame* frame = stage.readings.search.get();
    if (!frame) {
        return;
    }
    const Painter& painter = stage.painter;
    const Rgba settled_tint = ink::range.faded(0.5F);
    const Rgba frontier_tint = ink::route.faded(0.8F);
    const Rgba improved_arrow = rgb(0xe0197a);
    CellMask settled = stage.mask();
    frame->cells.for_each_in(stage.shader.area(),
                             [&](Cell cell, const analysis::SearchCell& known) {
                                 const Rgba tint = known.settled ? settled_tint : frontier_tint;
                                 stage.shader.shade(cell, tint);
                                 if (known.settled) {
                                     settled.insert(cell);
                                 }
                                 if (stage.fits_figures()) {
                                     stage.figure(cell, Spot::centre, short_cost(known.cost), tint,
                                                  known.settled ? Font::semibold : Font::regular);
                                 }
                             });
    painter.outline(settled, ink::range_rim, stage.rim_width());
    if (frame->current) {
        painter.outline(*frame->current, ink::dark, stage.rim_width() * 1.5F);
    }
    if (painter.cells_reach(14)) {
        frame->cells.for_each_in(stage.shader.area(), [&](Cell cell,
                                                          const analysis::SearchCell& known) {
            if (known.from != cell) {
                draw_predecessor_arrow(painter, cell, known.from,
                                       known.improved ? improved_arrow
                                                      : ink::dark.faded(known.fresh ? 1 : 0.6F));
            }
        });
    }
    using Kind = LegendEntry::Kind;
    stage.legend.push_back({Kind::fill, settled_tint, "Settled"});
    stage.legend.push_back({Kind::fill, frontier_tint, "Frontier"});
    stage.legend.push_back({Kind::line, improved_arrow, "Better predecessor found"});
}

} // namespace rangelab::scene
