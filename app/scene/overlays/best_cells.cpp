#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include "scene/pen.hpp"
#include <fmt/format.h>

namespace rangelab::scene {
namespace {

std::string score_text(double score) {
    return fmt::format("{:g}", std::round(score * 100) / 100 + 0.0); // Adding 0 turns -0 into 0.
}

} // namespace

void draw_best_cells(Stage& stage) {
    const auto* scored = stage.shown(Overlay::best, stage.readings.best_cells);
    if (!scored || scored->empty()) {
        return;
    }
    const double best = scored->front().score;
    const double worst = scored->back().score;
    const Spot spot = stage.claim_spot(Spot::bottom_right);
    for (const analysis::ScoredCell& entry : *scored) {
        const double shortfall = best > worst ? (best - entry.score) / (best - worst) : 0;
        const Rgba tint = ramp(static_cast<float>(shortfall)).faded(0.8F);
        stage.cover(entry.cell, tint);
        if (stage.fits_figures() && stage.painter.shows(entry.cell)) {
            stage.figure(entry.cell, spot, score_text(entry.score), tint);
        }
    }
    const Painter& painter = stage.painter;
    const Cell pick = scored->front().cell;
    painter.outline(pick, ink::dark, stage.rim_width() * 1.5F);
    draw_badge(stage.list, painter.centre(pick) + Point{-0.36F, -0.36F} * painter.cell_size(),
               painter.sized(0.4F, 14, 36), glyph::star, ink::dark);
    stage.legend.push_back({.kind = LegendEntry::Kind::ramp,
                            .label = "Score",
                            .low = score_text(best),
                            .high = score_text(worst)});
}

} // namespace rangelab::scene
