#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include "scene/pen.hpp"

namespace rangelab::scene {

void draw_expectations(Stage& stage) {
    const auto* checks = stage.shown(Overlay::expectations, stage.readings.expectations);
    if (!checks) {
        return;
    }
    const Painter& painter = stage.painter;
    // Failures go last, to cover any passes on the same cell.
    for (const bool passed : {true, false}) {
        for (const auto& [expectation, outcome] : *checks) {
            if (outcome.passed != passed || !painter.shows(expectation.at)) {
                continue;
            }
            if (!passed) {
                painter.outline(expectation.at, ink::bad, stage.rim_width() * 1.5F);
            }
            draw_badge(stage.list,
                       painter.centre(expectation.at) + Point{-0.28F, -0.28F} * painter.cell_size(),
                       painter.sized(0.36F, 12, 30), passed ? glyph::check : glyph::cross,
                       passed ? rgb(0x0d9474) : ink::bad);
        }
    }
}

} // namespace rangelab::scene
