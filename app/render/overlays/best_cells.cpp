#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"
#include <fmt/format.h>

namespace rangelab::render {
namespace {

std::string score_text(double score) {
    return fmt::format("{:g}", std::round(score * 100) / 100 + 0.0); // Adding 0 turns -0 into 0.
}

} // namespace

void draw_best_cells(Easel& easel) {
    const auto* scored = easel.shown(Overlay::best, easel.readings.best_cells);
    if (!scored || scored->empty()) {
        return;
    }
    const double best = scored->front().score;
    const double worst = scored->back().score;
    const Spot spot = easel.claim_spot(Spot::bottom_right);
    for (const analysis::ScoredCell& entry : *scored) {
        const double shortfall = best > worst ? (best - entry.score) / (best - worst) : 0;
        easel.frame(entry.cell, ramp(static_cast<float>(shortfall)));
        if (easel.fits_figures() && easel.painter.shows(entry.cell)) {
            easel.figure(entry.cell, spot, score_text(entry.score));
        }
    }
    easel.legend.push_back({.kind = LegendEntry::Kind::ramp,
                            .label = "Score",
                            .low = score_text(best),
                            .high = score_text(worst)});
}

void draw_best_pick(Easel& easel) {
    const auto* scored = easel.shown(Overlay::best, easel.readings.best_cells);
    if (!scored || scored->empty()) {
        return;
    }
    const Painter& painter = easel.painter;
    const Cell pick = scored->front().cell;
    painter.outline(pick, ink::dark, easel.rim_width() * 1.5F);
    draw_badge(easel.list, painter.centre(pick) + Point{-0.36F, -0.36F} * painter.cell_size(),
               painter.sized(0.4F, 14, 36), glyph::star, ink::dark);
}

} // namespace rangelab::render
