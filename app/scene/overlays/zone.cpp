#include "scene/overlays/layers.hpp"

namespace rangelab::scene {

void draw_zone(Stage& stage) {
    const analysis::CellSet* zone = stage.shown(Overlay::zone, stage.readings.zone);
    if (!zone || zone->empty()) {
        return;
    }
    CellMask cells = stage.mask();
    stage.for_each_in(*zone, [&](Cell cell) {
        cells.insert(cell);
        stage.shader.shade(cell, ink::zone.faded(0.55F));
    });
    // Set in, to stay clear of the range's rim.
    stage.painter.outline(cells, rgb(0xc96400), stage.rim_width(), stage.rim_width() * 2);
    stage.legend.push_back({LegendEntry::Kind::fill, ink::zone.faded(0.7F), "Zone of control"});
}

} // namespace rangelab::scene
