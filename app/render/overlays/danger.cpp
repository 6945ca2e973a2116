#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"

namespace rangelab::render {
namespace {

Rgba danger_tint(float share) {
    return mix(rgb(0xf0628f).faded(0.42F), rgb(0x7d0b4d).faded(0.74F), share);
}

Rgba danger_key(float share) {
    return over(danger_tint(share), rgb(0xb9c0b0));
}

} // namespace

void draw_danger(Easel& easel) {
    const analysis::ThreatMap* threat = easel.shown(Overlay::danger, easel.readings.threat);
    if (!threat) {
        return;
    }
    const std::size_t peak = threat->peak();
    const auto steps = static_cast<float>(std::max<std::size_t>(peak, 3) - 1);
    std::vector<Rgba> tints(peak + 1); // By count.
    for (std::size_t count = 1; count <= peak; ++count) {
        tints[count] = danger_tint(static_cast<float>(count - 1) / steps);
    }
    const Spot spot = easel.claim_spot(Spot::top_right);
    const bool numbered = easel.fits_figures();
    CellMask struck = easel.mask(threat->bounds());
    const auto draw_cell = [&](Cell cell, std::size_t count) {
        if (!easel.is_ground(cell)) {
            return;
        }
        const Rgba tint = tints[count];
        struck.insert(cell);
        easel.tinter.shade(cell, tint);
        if (numbered) {
            easel.figure(cell, spot, std::to_string(count), tint);
        }
    };
    const CellRect area = easel.tinter.area();
    for (const std::int32_t y : easel.tinter.rows()) {
        threat->for_each_in({{area.origin.x, y}, area.width, 1}, std::ref(draw_cell));
    }
    easel.painter.outline(struck, ink::danger, easel.rim_width());

    const TeamId& team = easel.view.danger_team;
    const std::string label = team.empty() ? "Enemies" : "Units of " + team.text();
    if (peak > 2) {
        easel.legend.push_back({.kind = LegendEntry::Kind::ramp,
                                .label = label + " in reach",
                                .low = "1",
                                .high = std::to_string(peak),
                                .scale = danger_key});
        return;
    }
    for (std::size_t count = 1; count <= peak; ++count) {
        easel.legend.push_back(
            {LegendEntry::Kind::fill, tints[count], label + " in reach: " + std::to_string(count)});
    }
}

void draw_safe_stops(Easel& easel) {
    const analysis::ThreatMap* threat = easel.shown(Overlay::danger, easel.readings.threat);
    const MeasuredRange* range = easel.range();
    if (!threat || !range) {
        return;
    }
    const Rgba tint = ink::good.faded(0.5F);
    const Spot spot =
        easel.view.overlays.contains_any({Overlay::costs, Overlay::field, Overlay::best})
            ? Spot::top_right
            : Spot::centre;
    easel.for_each_reach(range->field, [&](Cell cell, Reach reach) {
        if (reach.may_stop && reach.turn == Turn{} && threat->count(cell) == 0) {
            if (spot == Spot::centre) {
                easel.tinter.shade(cell, tint);
            }
            easel.figure(cell, spot, std::string{glyph::shield}, rgb(0x0b6b55), Font::icons);
        }
    });
    easel.legend.push_back({LegendEntry::Kind::fill, tint, "Safe to stop"});
}

} // namespace rangelab::render
