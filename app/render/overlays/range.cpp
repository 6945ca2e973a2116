#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

constexpr Rgba pass_only_stripes = ink::dark.faded(0.5F);

/// Of one turn after another, and then round again. None is blue, which would read as water, and
/// neighbours differ in lightness as well as in hue.
constexpr std::array band_colors{ink::range, rgb(0xa43ee0), rgb(0xffa02e), rgb(0xc2255c)};

std::size_t band_of(Turn turn) {
    return static_cast<std::size_t>(turn.number - 1) % band_colors.size();
}

void list_range(Easel& easel, const MeasuredRange& range) {
    using Kind = LegendEntry::Kind;
    constexpr auto listed = static_cast<std::int32_t>(band_colors.size());
    for (Turn turn; turn.number <= std::min(range.last_turn.number, listed); ++turn.number) {
        std::string label = "Turn " + std::to_string(turn.number);
        if (turn.number + listed <= range.last_turn.number) {
            label += ", " + std::to_string(turn.number + listed) + "…";
        }
        easel.legend.push_back({Kind::area, band_colors[band_of(turn)],
                                range.last_turn == Turn{} ? "Can stop" : label});
    }
    if (range.stops < range.field.size()) {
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

/// The same without the start, if the view hides it.
template <class Visit> void for_each_lit(const Easel& easel, const RangeField& field, Visit visit) {
    const std::optional<Cell> hidden =
        easel.view.hide_start ? std::optional{field.start()} : std::nullopt;
    for_each_covered(easel, field, [&](Cell cell, Reach reach) {
        if (cell != hidden) {
            visit(cell, reach);
        }
    });
}

/// Artwork has no palette to dim, so the dusk is laid over it, a run of cells at a time.
void dim_artwork(const Easel& easel, const CellMask& lit) {
    const CellRect area = easel.tinter.area();
    for (const std::int32_t y : easel.tinter.rows()) {
        std::int32_t first = area.origin.x;
        for (std::int32_t x = first; x <= area.last().x + 1; ++x) {
            if (x > area.last().x || lit.contains({x, y}) ||
                !easel.scenario.board.terrain_at({x, y})) {
                easel.painter.fill(CellRect{{first, y}, x - first, 1}, easel.dusk());
                first = x + 1;
            }
        }
    }
}

/// `for_each_cell` calls its argument with each cell that is to be lit, and that cell's turn.
template <class ForEach> void light_ground(Easel& easel, CellMask lit, ForEach for_each_cell) {
    const bool is_far = easel.tinter.uses_image();
    const bool is_dim = easel.dusk().alpha > 0;
    const bool needs_glare = is_far && (easel.artwork || lit.area().empty());
    const bool tints_bands = !easel.fits_figures();
    for_each_cell([&](Cell cell, Turn turn) {
        if (easel.artwork) {
            lit.insert(cell);
        } else if (is_dim) {
            easel.light(cell);
        }
        // From far off a rim is thin or missing, and colour has to do its work.
        if (turn == Turn{} ? needs_glare : tints_bands) {
            easel.shade(cell, band_colors[band_of(turn)].faded(is_far ? 0.32F : 0.16F));
        }
    });
    if (easel.artwork && is_dim && !is_far) {
        dim_artwork(easel, lit);
    }
}

CellMask range_mask(const Easel& easel, const RangeField& field) {
    return easel.mask(field.bounds().grown(easel.body().size - 1));
}

const MeasuredRange* shown_range(const Easel& easel) {
    return easel.view.shows(Overlay::range) ? easel.range() : nullptr;
}

} // namespace

void draw_lit_ground(Easel& easel) {
    if (const analysis::SearchFrame* frame = easel.readings.search.get()) {
        light_ground(easel, easel.mask(), [&](const auto& light) {
            frame->cells.for_each_in(
                easel.tinter.area(),
                [&](Cell cell, const analysis::SearchCell& /*known*/) { light(cell, Turn{}); });
        });
    } else if (const MeasuredRange* range = shown_range(easel)) {
        list_range(easel, *range);
        light_ground(easel, range_mask(easel, range->field), [&](const auto& light) {
            for_each_lit(easel, range->field, [&](Cell cell, Reach reach) {
                light(cell, reach.turn);
                if (!reach.may_stop) {
                    easel.hatch(cell, pass_only_stripes);
                }
            });
        });
    }
}

void draw_range(Easel& easel) {
    const MeasuredRange* range = shown_range(easel);
    if (!range) {
        return;
    }
    const CellMask none = range_mask(easel, range->field);
    if (none.area().empty()) {
        return;
    }
    std::vector<CellMask> bands(
        std::min(band_colors.size(), static_cast<std::size_t>(range->last_turn.number)), none);
    for_each_lit(easel, range->field,
                 [&](Cell cell, Reach reach) { bands[band_of(reach.turn)].insert(cell); });
    for (std::size_t band = 0; band < bands.size(); ++band) {
        easel.rim(std::move(bands[band]), band_colors[band]);
    }
}

void draw_places(Easel& easel) {
    const MeasuredRange* range = shown_range(easel);
    if (!range || !easel.fits_figures()) {
        return;
    }
    const bool is_large = easel.body().size > 1;
    const Painter middles = easel.route_painter();
    easel.for_each_reach(range->field, [&](Cell cell, Reach reach) {
        if (reach.turn > Turn{}) {
            easel.list.circle(easel.place_of(cell, Spot::bottom_right),
                              middles.cell_size() * 0.075F, band_colors[band_of(reach.turn)]);
        }
        if (reach.ended && reach.may_stop) {
            easel.mark_halt(cell);
        } else if (is_large && reach.may_stop) {
            easel.list.circle(middles.centre(cell), middles.cell_size() * 0.08F, ink::dark);
            easel.list.circle(middles.centre(cell), middles.cell_size() * 0.055F, ink::range);
        }
    });
    if (is_large) {
        easel.legend.push_back({LegendEntry::Kind::dots, ink::range, "Where its middle can be"});
    }
}

} // namespace rangelab::render
