#include "render/overlays/layers.hpp"

namespace rangelab::render {

void draw_search(Easel& easel) {
    const analysis::SearchFrame* frame = easel.readings.search.get();
    if (!frame) {
        return;
    }
    CellMask settled = easel.mask();
    frame->cells.for_each_in(easel.tinter.area(),
                             [&](Cell cell, const analysis::SearchCell& known) {
                                 if (known.settled) {
                                     settled.insert(cell);
                                 } else {
                                     easel.frame(cell, ink::route);
                                 }
                                 if (easel.fits_figures()) {
                                     easel.figure(cell, Spot::centre, short_cost(known.cost),
                                                  known.settled ? Font::semibold : Font::regular);
                                 }
                             });
    easel.rim(std::move(settled), ink::range);
    easel.legend.push_back({LegendEntry::Kind::area, ink::range, "Settled"});
    easel.legend.push_back({LegendEntry::Kind::frame, ink::route, "Frontier"});
}

void draw_search_marks(Easel& easel) {
    const analysis::SearchFrame* frame = easel.readings.search.get();
    if (!frame) {
        return;
    }
    const Painter& painter = easel.painter;
    constexpr Rgba improved_arrow = rgb(0xe0197a);
    easel.legend.push_back({LegendEntry::Kind::line, improved_arrow, "Better predecessor found"});
    if (frame->current) {
        painter.outline(*frame->current, ink::dark, easel.rim_width() * 1.5F);
    }
    if (!painter.cells_reach(14)) {
        return;
    }
    frame->cells.for_each_in(
        easel.tinter.area(), [&](Cell cell, const analysis::SearchCell& known) {
            if (known.ended) {
                easel.mark_halt(cell);
            }
            if (known.from != cell) {
                draw_predecessor_arrow(painter, cell, known.from,
                                       known.improved ? improved_arrow
                                                      : ink::dark.faded(known.fresh ? 1 : 0.6F));
            }
        });
}

} // namespace rangelab::render
