#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

constexpr Rgba pass_only_stripes = rgb(0x123a8c).faded(0.6F);

/// Neighbouring turns differ in lightness as well as in hue.
Rgba band_color(Turn turn) {
    static constexpr std::array bands{ink::range, rgb(0xb24bf0), rgb(0xff9b2e), rgb(0x00b8c4),
                                      rgb(0xe0356f)};
    return bands[static_cast<std::size_t>(turn.number - 1) % bands.size()];
}

void list_range(Easel& easel, const MeasuredRange& range, bool filled, bool hatched) {
    using Kind = LegendEntry::Kind;
    if (!filled) {
        easel.legend.push_back({Kind::outline, ink::range, "In range"});
    } else if (range.last_turn == Turn{}) {
        easel.legend.push_back({Kind::fill, ink::range.faded(0.6F), "Can stop"});
    } else {
        constexpr std::int32_t listed = 5;
        for (Turn turn; turn.number <= std::min(range.last_turn.number, listed); ++turn.number) {
            const bool repeats = turn.number + listed <= range.last_turn.number;
            easel.legend.push_back(
                {Kind::fill, band_color(turn).faded(0.7F),
                 "Turn " + std::to_string(turn.number) +
                     (repeats ? ", " + std::to_string(turn.number + listed) + "…" : "")});
        }
    }
    if (hatched) {
        easel.legend.push_back({Kind::hatch, pass_only_stripes, "Cross only"});
    }
}

} // namespace

void draw_range(Easel& easel) {
    const MeasuredRange* range = easel.range();
    if (!range || !easel.view.shows(Overlay::range)) {
        return;
    }
    // Under an overlay that colours the same cells, the rim and the stripes are enough.
    const Readings& readings = easel.readings;
    const bool filled = !easel.view.shows(Overlay::costs) && !readings.comparison &&
                        !easel.shown(Overlay::field, readings.whole_field) &&
                        !easel.shown(Overlay::best, readings.best_cells) &&
                        !easel.shown(Overlay::mobility, readings.mobility) &&
                        !easel.shown(Overlay::influence, readings.influence);
    const float strength = easel.tinter.uses_image() ? 0.62F : 0.46F;
    const RangeField& field = range->field;
    const std::optional<Cell> hidden =
        easel.view.hide_start ? std::optional{field.start()} : std::nullopt;

    CellMask this_turn = easel.mask(field.bounds());
    CellMask all_turns = this_turn;
    easel.for_each_reach(field, [&](Cell cell, Reach reach) {
        if (cell == hidden) {
            return;
        }
        all_turns.insert(cell);
        if (reach.turn == Turn{}) {
            this_turn.insert(cell);
        }
        if (filled) {
            easel.tinter.shade(cell,
                               band_color(reach.turn).faded(reach.may_stop ? strength : 0.2F));
        }
        if (!reach.may_stop) {
            easel.hatch(cell, pass_only_stripes);
        }
    });

    const float width = easel.rim_width();
    if (range->last_turn > Turn{}) {
        easel.painter.outline(all_turns, ink::dark.faded(0.7F), width * 0.75F);
    }
    easel.painter.outline(this_turn, rgb(0x1549b8), width);
    easel.painter.outline(this_turn, ink::range_rim, width, width);
    list_range(easel, *range, filled, range->stops < field.size());
}

} // namespace rangelab::render
