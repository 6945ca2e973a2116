#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

/// The ramp over a field's costs. Those above `vivid` are paler, and blocked is transparent.
class HeatScale {
public:
    HeatScale(const MeasuredRange& range, Cost vivid, float opacity)
        : vivid_{vivid},
          turn_span_{static_cast<double>(std::max<std::int64_t>(range.dearest.ticks(), 1))},
          steps_per_tick_{(steps - 1) / (turn_span_ * range.last_turn.number)} {
        for (std::size_t step = 0; step < steps; ++step) {
            colors_[0][step] = ramp(static_cast<float>(step) / (steps - 1)).faded(opacity);
            colors_[1][step] = colors_[0][step].faded(0.85F);
        }
    }

    /// Over several turns, the ramp runs on from one turn to the next.
    Rgba tint(Cost cost, Turn turn = {}) const {
        const double earlier = turn_span_ * (turn.number - 1);
        const double step = (static_cast<double>(cost.ticks()) + earlier) * steps_per_tick_;
        const auto position = static_cast<std::uint16_t>(std::min(step, past_the_end_));
        return colors_[cost > vivid_ ? 1 : 0][position];
    }

private:
    static constexpr std::size_t steps = 256;

    Cost vivid_;
    double turn_span_; ///< In ticks.
    double steps_per_tick_;
    double past_the_end_ = steps; ///< With a constant here, compilers branch at every wall.
    std::array<std::array<Rgba, steps + 1>, 2> colors_{};
};

/// For a one-turn field that covers much of the image.
void shade_rows(const CellTinter& tinter, const RangeField& field, const HeatScale& scale) {
    std::vector<Cost> costs(tinter.columns().size());
    std::vector<Rgba> tints(costs.size());
    for (std::size_t row = 0; row < tinter.rows().size(); ++row) {
        field.read_costs(tinter.rows()[row], tinter.columns(), costs);
        std::ranges::transform(costs, tints.begin(), [&](Cost cost) { return scale.tint(cost); });
        tinter.shade_row(row, tints);
    }
}

/// Colours and numbers the field's cells.
void draw_heat(Easel& easel, const MeasuredRange& range, Cost vivid, std::string label) {
    const CellTinter& tinter = easel.tinter;
    if (tinter.uses_image() && range.last_turn == Turn{} &&
        4 * range.field.size() > tinter.sample_count(tinter.area())) {
        shade_rows(tinter, range.field, {range, vivid, Easel::frame_as_shade});
    } else {
        const HeatScale scale{range, vivid, 1};
        const bool numbered = easel.fits_figures();
        easel.for_each_reach(range.field, [&](Cell cell, Reach reach) {
            easel.frame(cell, scale.tint(reach.cost, reach.turn));
            if (numbered) {
                easel.figure(cell, Spot::centre, short_cost(reach.cost),
                             reach.cost <= vivid ? Font::semibold : Font::regular);
            }
        });
    }
    const std::string high = short_cost(range.dearest);
    easel.legend.push_back({.kind = LegendEntry::Kind::ramp,
                            .label = std::move(label),
                            .low = "0",
                            .high = range.last_turn == Turn{}
                                        ? high
                                        : "turn " + std::to_string(range.last_turn.number)});
}

} // namespace

void draw_costs(Easel& easel) {
    const MeasuredRange* range = easel.range();
    if (range && easel.view.shows(Overlay::costs) &&
        !easel.shown(Overlay::field, easel.readings.whole_field)) {
        draw_heat(easel, *range, Cost::unlimited(), "Cost");
    }
}

void draw_whole_field(Easel& easel) {
    const MeasuredRange* field = easel.shown(Overlay::field, easel.readings.whole_field);
    if (field && !easel.readings.search) {
        const MeasuredRange* range = easel.range();
        draw_heat(easel, *field, range ? range->field.budget() : Cost::unlimited(),
                  "Cost with no limit");
    }
}

} // namespace rangelab::render
