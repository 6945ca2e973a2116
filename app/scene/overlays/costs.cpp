#include "scene/overlays/layers.hpp"

namespace rangelab::scene {
namespace {

/// Colours and numbers the field's cells. Those that cost more than `vivid` are paler.
void draw_heat(Stage& stage, const MeasuredRange& range, Cost vivid, std::string label) {
    // Over several turns, the ramp runs on from one turn to the next.
    const double turn_span = std::max(range.dearest.to_double(), 1e-4);
    const double per_point = 1 / (turn_span * range.last_turn.number);
    std::array<Rgba, 256> colors;
    for (std::size_t step = 0; step < colors.size(); ++step) {
        colors[step] = ramp(static_cast<float>(step) / (colors.size() - 1));
    }
    const bool numbered = stage.fits_figures();
    stage.for_each_reach(range.field, [&](Cell cell, Reach reach) {
        const double share =
            (reach.cost.to_double() + turn_span * (reach.turn.number - 1)) * per_point;
        Rgba tint = colors[static_cast<std::size_t>(share * (colors.size() - 1))];
        tint.alpha = reach.cost <= vivid ? 215 : 175;
        stage.cover(cell, tint);
        if (numbered) {
            stage.figure(cell, Spot::centre, short_cost(reach.cost), tint,
                         reach.cost <= vivid ? Font::semibold : Font::regular);
        }
    });
    const std::string high = short_cost(range.dearest);
    stage.legend.push_back({.kind = LegendEntry::Kind::ramp,
                            .label = std::move(label),
                            .low = "0",
                            .high = range.last_turn == Turn{}
                                        ? high
                                        : "turn " + std::to_string(range.last_turn.number)});
}

} // namespace

void draw_costs(Stage& stage) {
    const MeasuredRange* range = stage.range();
    if (range && stage.view.shows(Overlay::costs) &&
        !stage.shown(Overlay::field, stage.readings.whole_field)) {
        draw_heat(stage, *range, Cost::unlimited(), "Cost");
    }
}

void draw_whole_field(Stage& stage) {
    const MeasuredRange* field = stage.shown(Overlay::field, stage.readings.whole_field);
    if (field && !stage.readings.search) {
        const MeasuredRange* range = stage.range();
        draw_heat(stage, *field, range ? range->field.budget() : Cost::unlimited(),
                  "Cost with no limit");
    }
}

} // namespace rangelab::scene
