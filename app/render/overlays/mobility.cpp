#include "render/overlays/layers.hpp"

namespace rangelab::render {

void draw_mobility(Easel& easel) {
    const analysis::MobilityMap* map = easel.shown(Overlay::mobility, easel.readings.mobility);
    if (!map || map->peak == 0) {
        return;
    }
    // Cramped ground is the dark end of the ramp.
    const auto scale = [](float share) { return ramp(1 - share); };
    const auto spread = static_cast<float>(std::max(map->peak - map->least, 1U));
    const Spot spot = easel.claim_spot(Spot::top_left);
    const bool numbered = easel.fits_figures();
    easel.tinter.for_each_sample(map->bounds, [&](Cell cell) {
        if (const std::uint32_t count = map->at(cell); count > 0) {
            easel.frame(cell, scale(static_cast<float>(count - map->least) / spread));
            if (numbered) {
                easel.figure(cell, spot, std::to_string(count));
            }
        }
    });
    easel.legend.push_back({.kind = LegendEntry::Kind::ramp,
                            .label = "Cells in reach from here",
                            .low = std::to_string(map->least),
                            .high = std::to_string(map->peak),
                            .scale = scale});
}

} // namespace rangelab::render
