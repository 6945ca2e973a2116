#include "render/overlays/layers.hpp"

#include "render/marks.hpp"

namespace rangelab::render {

void draw_search(Easel& easel) {
    const analysis::SearchFrame* frame = easel.readings.search.get();
    if (!frame) {
        return;
    }
    const Painter& painter = easel.painter;
    const Rgba settled_tint = rgb(0x2b6dff).faded(0.5F);
    const Rgba frontier_tint = ink::route.faded(0.8F);
    const Rgba improved_arrow = rgb(0xe0197a);
    CellMask settled = easel.mask();
    frame->cells.for_each_in(easel.tinter.area(),
                             [&](Cell cell, const analysis::SearchCell& known) {
                                 const Rgba tint = known.settled ? settled_tint : frontier_tint;
                                 easel.tinter.shade(cell, tint);
                                 if (known.settled) {
                                     settled.insert(cell);
                                 }
                                 if (easel.fits_figures()) {
                                     easel.figure(cell, Spot::centre, short_cost(known.cost), tint,
                                                  known.settled ? Font::semibold : Font::regular);
                                 }
                             });
    painter.outline(settled, ink::range, easel.rim_width());
    if (frame->current) {
        painter.outline(*frame->current, ink::dark, easel.rim_width() * 1.5F);
    }
    bool any_ended = false;
    if (painter.cells_reach(14)) {
        frame->cells.for_each_in(easel.tinter.area(), [&](Cell cell,
                                                          const analysis::SearchCell& known) {
            if (known.ended) {
                const float size = painter.cell_size();
                draw_halt_sign(easel.list, painter.centre(cell) + Point{-0.27F, 0.27F} * size,
                               size * 0.24F);
                any_ended = true;
            }
            if (known.from != cell) {
                draw_predecessor_arrow(painter, cell, known.from,
                                       known.improved ? improved_arrow
                                                      : ink::dark.faded(known.fresh ? 1 : 0.6F));
            }
        });
    }
    using Kind = LegendEntry::Kind;
    easel.legend.push_back({Kind::fill, settled_tint, "Settled"});
    easel.legend.push_back({Kind::fill, frontier_tint, "Frontier"});
    easel.legend.push_back({Kind::line, improved_arrow, "Better predecessor found"});
    if (any_ended) {
        easel.legend.push_back({Kind::halt, ink::halt, "The move ends here"});
    }
}

} // namespace rangelab::render
