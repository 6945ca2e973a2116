#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

namespace rangelab::render {

void draw_expectations(Easel& easel) {
    const auto* checks = easel.shown(Overlay::expectations, easel.readings.expectations);
    if (!checks) {
        return;
    }
    const Painter& painter = easel.painter;
    // Failures go last, to cover any passes on the same cell.
    for (const bool passed : {true, false}) {
        for (const auto& [expectation, outcome] : *checks) {
            if (outcome.passed != passed || !outcome.at || !painter.shows(*outcome.at)) {
                continue;
            }
            if (!passed) {
                painter.outline(*outcome.at, ink::bad, easel.rim_width() * 1.5F);
            }
            draw_badge(easel.list,
                       painter.centre(*outcome.at) + Point{-0.28F, -0.28F} * painter.cell_size(),
                       painter.sized(0.36F, 12, 30), passed ? glyph::check : glyph::cross,
                       passed ? rgb(0x0d9474) : ink::bad);
        }
    }
}

} // namespace rangelab::render
