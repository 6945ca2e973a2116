#include "render/overlays/layers.hpp"

#include "render/marks.hpp"

namespace rangelab::render {
namespace {

/// From one attacker at 0 to the most at 1.
Rgba danger_color(float share) {
    return mix(rgb(0xffa3c4), rgb(0x7d0b4d), share);
}

/// Stronger on cells that are too small for a count.
Rgba danger_tint(const Easel& easel, float share) {
    return easel.fits_figures() ? rgb(0xff3d7f).faded(0.1F + 0.08F * share)
                                : mix(rgb(0xff4f8b).faded(0.26F), ink::danger.faded(0.52F), share);
}

/// Calls `visit(Cell, std::size_t count)` for the ground in sight that can be struck.
template <class Visit>
void for_each_struck(const Easel& easel, const analysis::ThreatMap& threat, Visit visit) {
    const auto on_ground = [&](Cell cell, std::size_t count) {
        if (easel.is_ground(cell)) {
            visit(cell, count);
        }
    };
    const CellRect area = easel.tinter.area();
    for (const std::int32_t y : easel.tinter.rows()) {
        threat.for_each_in({{area.origin.x, y}, area.width, 1}, std::ref(on_ground));
    }
}

std::string danger_label(const View& view) {
    return (view.danger_team.empty() ? "Enemies" : "Units of " + view.danger_team.text()) +
           " in reach";
}

void draw_danger_counts(Easel& easel, const analysis::ThreatMap& threat, CellMask& struck) {
    const std::size_t peak = threat.peak();
    const auto steps = static_cast<float>(std::max<std::size_t>(peak, 3) - 1);
    const auto share_of = [&](std::size_t count) { return static_cast<float>(count - 1) / steps; };
    std::vector<Rgba> tints(peak + 1); // By count.
    for (std::size_t count = 1; count <= peak; ++count) {
        tints[count] = danger_tint(easel, share_of(count));
    }
    const bool numbered = easel.fits_figures();
    for_each_struck(easel, threat, [&](Cell cell, std::size_t count) {
        struck.insert(cell);
        easel.shade(cell, tints[count]);
        if (numbered) {
            easel.chip(cell, Spot::top_right, std::to_string(count), danger_color(share_of(count)));
        }
    });

    const std::string label = danger_label(easel.view);
    if (peak > 2) {
        easel.legend.push_back({.kind = LegendEntry::Kind::ramp,
                                .label = label,
                                .low = "1",
                                .high = std::to_string(peak),
                                .scale = danger_color});
        return;
    }
    for (std::size_t count = 1; count <= peak; ++count) {
        easel.legend.push_back({LegendEntry::Kind::fill, danger_color(share_of(count)),
                                label + ": " + std::to_string(count)});
    }
}

} // namespace

void draw_danger(Easel& easel) {
    const analysis::ThreatMap* threat = easel.readings.threat.get();
    if (!threat || !easel.view.shows_danger()) {
        return;
    }
    CellMask struck = easel.mask(threat->bounds());
    if (easel.view.shows(Overlay::danger)) {
        draw_danger_counts(easel, *threat, struck);
    } else {
        const bool has_rim = !struck.area().empty();
        for_each_struck(easel, *threat, [&](Cell cell, std::size_t /*count*/) {
            has_rim ? struck.insert(cell) : easel.shade(cell, danger_tint(easel, 0.5F));
        });
        easel.legend.push_back({LegendEntry::Kind::area, ink::danger, danger_label(easel.view)});
    }
    const bool meets_range = easel.shown(Overlay::range, easel.readings.range) != nullptr;
    easel.rim(std::move(struck), ink::danger, meets_range ? Lane::inner : Lane::outer);
}

void draw_safe_stops(Easel& easel) {
    const analysis::ThreatMap* threat = easel.shown(Overlay::danger, easel.readings.threat);
    const MeasuredRange* range = easel.range();
    const Painter& painter = easel.painter;
    if (!threat || !range || easel.tinter.uses_image()) {
        return;
    }
    // Where the count would be.
    const Spot spot = easel.fits_motifs() ? Spot::top_right : Spot::centre;
    easel.for_each_reach(range->field, [&](Cell cell, Reach reach) {
        if (reach.may_stop && reach.turn == Turn{} && threat->count(cell) == 0) {
            draw_safe_sign(easel.list, easel.place_of(cell, spot), painter.sized(0.34F, 7, 30));
        }
    });
    easel.legend.push_back({LegendEntry::Kind::safe, {}, "Safe to stop"});
}

} // namespace rangelab::render
