#include "render/overlays/layers.hpp"

namespace rangelab::render {

void draw_zone(Easel& easel) {
    const analysis::CellSet* zone = easel.shown(Overlay::zone, easel.readings.zone);
    if (!zone || zone->empty()) {
        return;
    }
    CellMask cells = easel.mask();
    easel.for_each_in(*zone, [&](Cell cell) {
        cells.insert(cell);
        easel.tinter.shade(cell, ink::zone.faded(0.55F));
    });
    // Set in, to stay clear of the range's rim.
    easel.painter.outline(cells, rgb(0xc96400), easel.rim_width(), easel.rim_width() * 2);
    easel.legend.push_back({LegendEntry::Kind::fill, ink::zone.faded(0.7F), "Zone of control"});
}

} // namespace rangelab::render
