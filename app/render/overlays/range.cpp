#include "render/overlays/layers.hpp"

#include "render/marks.hpp"

namespace rangelab::render {
namespace {

constexpr Rgba pass_only_stripes = rgb(0x123a8c).faded(0.6F);

/// Neighbouring turns differ in lightness as well as in hue.
Rgba band_color(Turn turn) {
    static constexpr std::array bands{rgb(0x2b6dff), rgb(0xb24bf0), rgb(0xff9b2e), rgb(0x00b8c4),
                                      rgb(0xe0356f)};
    return bands[static_cast<std::size_t>(turn.number - 1) % bands.size()];
}

void list_range(Easel& easel, const MeasuredRange& range, bool filled, bool hatched) {
    using Kind = LegendEntry::Kind;
    if (!filled) {
        easel.legend.push_back({Kind::area, rgb(0x2b6dff), "In range"});
    } else if (range.last_turn == Turn{}) {
        easel.legend.push_back({Kind::fill, rgb(0x2b6dff).faded(0.6F), "Can stop"});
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

/// Calls `visit(Cell, Reach)` for the ground in sight that the mover can cover. Under a large one,
/// each cell gets the best of the places from which the body covers it.
template <class Visit>
void for_each_covered(const Easel& easel, const RangeField& field, Visit visit) {
    const Body body = easel.body();
    if (body.size == 1 || !easel.painter.cells_reach(4)) {
        easel.for_each_reach(field, visit);
        return;
    }
    const CellRect area = easel.tinter.area().intersection(field.bounds().grown(body.size - 1));
    const std::vector<Cell> parts = body.cells();
    std::vector<std::optional<Reach>> best(area.area());
    const auto rank = [](const Reach& reach) { return std::pair{!reach.may_stop, reach.turn}; };
    for (const Cell place : area.grown(body.size - 1)) {
        const std::optional<Reach> reach = field.at(place);
        for (const Cell part : reach ? parts : std::span<const Cell>{}) {
            if (const Cell cell = body.carry(part, place); area.contains(cell)) {
                std::optional<Reach>& known = best[area.index_of(cell)];
                known = !known || rank(*reach) < rank(*known) ? reach : known;
            }
        }
    }
    for (const Cell cell : area) {
        if (const std::optional<Reach>& reach = best[area.index_of(cell)]) {
            visit(cell, *reach);
        }
    }
}

/// Marks the places where a large unit can stand, and those where the move is over on arrival.
void mark_places(Easel& easel, const RangeField& field) {
    if (!easel.fits_figures()) {
        return;
    }
    const bool is_large = easel.body().size > 1;
    const Painter middles = easel.route_painter();
    const float size = middles.cell_size();
    bool any_ended = false;
    easel.for_each_reach(field, [&](Cell cell, Reach reach) {
        if (reach.ended && reach.may_stop) {
            const Point offset = is_large ? Point{} : Point{-0.27F, 0.27F};
            draw_halt_sign(easel.list, middles.centre(cell) + offset * size, size * 0.24F);
            any_ended = true;
        } else if (is_large && reach.may_stop) {
            easel.list.circle(middles.centre(cell), size * 0.06F, ink::range);
        }
    });
    if (is_large) {
        easel.legend.push_back({LegendEntry::Kind::dots, ink::range, "Where its middle can be"});
    }
    if (any_ended) {
        easel.legend.push_back({LegendEntry::Kind::halt, ink::halt, "The move ends here"});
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

    CellMask this_turn = easel.mask(field.bounds().grown(easel.body().size - 1));
    CellMask all_turns = this_turn;
    for_each_covered(easel, field, [&](Cell cell, Reach reach) {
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
    easel.painter.outline(this_turn, ink::range, width, width);
    list_range(easel, *range, filled, range->stops < field.size());
    mark_places(easel, field);
}

} // namespace rangelab::render
