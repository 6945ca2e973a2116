#include "scene/overlays/layers.hpp"

#include <rangelab/movement/detail/field_store.hpp>

namespace rangelab::scene {
namespace {

/// The ramp over a field's costs. Those above `vivid` are paler, and blocked is transparent.
class HeatScale {
public:
    HeatScale(const MeasuredRange& range, Cost vivid)
        : vivid_{vivid},
          turn_span_{static_cast<double>(std::max<std::int64_t>(range.dearest.ticks(), 1))},
          steps_per_tick_{(steps - 1) / (turn_span_ * range.last_turn.number)} {
        for (std::size_t step = 0; step < steps; ++step) {
            colors_[0][step] = colors_[1][step] = ramp(static_cast<float>(step) / (steps - 1));
            colors_[0][step].alpha = 215;
            colors_[1][step].alpha = 175;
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
void shade_rows(const Shader& shader, const RangeField& field, const HeatScale& scale) {
    std::vector<Cost> costs(shader.columns().size());
    std::vector<Rgba> tints(costs.size());
    for (std::size_t row = 0; row < shader.rows().size(); ++row) {
        field.detail_store().read_costs(shader.rows()[row], shader.columns(), costs);
        std::ranges::transform(costs, tints.begin(), [&](Cost cost) { return scale.tint(cost); });
        shader.shade_row(row, tints);
    }
}

/// Colours and numbers the field's cells.
void draw_heat(Stage& stage, const MeasuredRange& range, Cost vivid, std::string label) {
    const HeatScale scale{range, vivid};
    const Shader& shader = stage.shader;
    if (shader.uses_image() && range.last_turn == Turn{} &&
        4 * range.field.size() > shader.sample_count(shader.area())) {
        shade_rows(shader, range.field, scale);
    } else {
        const bool numbered = stage.fits_figures();
        stage.for_each_reach(range.field, [&](Cell cell, Reach reach) {
            const Rgba tint = scale.tint(reach.cost, reach.turn);
            stage.cover(cell, tint);
            if (numbered) {
                stage.figure(cell, Spot::centre, short_cost(reach.cost), tint,
                             reach.cost <= vivid ? Font::semibold : Font::regular);
            }
        });
    }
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
