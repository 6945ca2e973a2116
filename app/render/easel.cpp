#include "render/easel.hpp"

#include "render/marks.hpp"

#include <utility>

namespace rangelab::render {
namespace {

/// Behind a figure, with its corners cut, which costs far less than rounding them.
void draw_plate(DrawList& list, Point at, std::string_view text, const TextStyle& style,
                Rgba color) {
    const float x = text_width(text, style.size, style.font) / 2 + style.size * 0.2F;
    const float y = style.size / 2;
    const float cut = style.size * 0.16F;
    list.tile(std::array{at + Point{cut - x, -y}, at + Point{x - cut, -y}, at + Point{x, cut - y},
                         at + Point{x, y - cut}, at + Point{x - cut, y}, at + Point{cut - x, y},
                         at + Point{-x, y - cut}, at + Point{-x, cut - y}},
              color);
}

/// An overlay that has a value for every cell needs the whole map bright.
Rgba dusk_of(const Subject& subject) {
    const View& view = subject.view;
    const bool is_dim =
        (subject.readings.search || (subject.readings.range && view.shows(Overlay::range))) &&
        !view.overlays.contains_any({Overlay::field, Overlay::mobility, Overlay::influence});
    return is_dim ? rgb(0x15161a).faded(subject.artwork ? 0.42F : 0.27F) : Rgba{};
}

} // namespace

Easel::Easel(DrawList& draw_list, const Subject& subject, const Camera& camera, Look look)
    : scenario{subject.scenario}, view{subject.view}, readings{subject.readings},
      artwork{subject.artwork}, list{draw_list},
      painter{list, camera, scenario.board.grid, {look.theme, look.scale, artwork != nullptr}},
      tinter{painter, scenario.board.bounds(),
             artwork ? Rgba{} : palette_of(look.theme).background},
      teams{scenario.occupancy}, dusk_{dusk_of(subject)}, patterns_(scenario.board.terrains.size()),
      fits_motifs_{painter.cells_reach(18)},
      centre_claimed_{readings.search || shown(Overlay::costs, readings.range) ||
                      shown(Overlay::field, readings.whole_field)} {
    for (const Terrain& terrain : scenario.board.terrains) {
        terrain_colors_.push_back(terrain_color(terrain));
    }
    terrain_colors_.push_back(palette_of(look.theme).background);
    tints_.assign(fits_motifs_ ? tinter.area().area() : 0, artwork ? Rgba{} : dusk_);
}

Rgba Easel::ground_at(Cell cell) const {
    const Tiles& tiles = scenario.board.tiles;
    const std::size_t terrain = position_of(tiles.terrain(cell));
    return terrain + 1 < terrain_colors_.size()
               ? lit_by_height(terrain_colors_[terrain], tiles.height(cell))
               : terrain_colors_.back();
}

Rgba Easel::color_at(Cell cell) const {
    const bool is_tinted = !tints_.empty() && tinter.area().contains(cell);
    return over(is_tinted ? tints_[tinter.area().index_of(cell)] : Rgba{}, ground_at(cell));
}

CellMask Easel::mask(CellRect bounds) const {
    constexpr std::size_t most_small_cells = 40'000;
    const CellRect area = bounds.intersection(tinter.area());
    const bool worthwhile =
        !tinter.uses_image() || (painter.cells_reach(3) && area.area() <= most_small_cells);
    return CellMask{worthwhile ? area : CellRect{}};
}

void Easel::draw_motif(Cell cell) {
    const std::size_t terrain = position_of(scenario.board.tiles.terrain(cell));
    if (terrain >= patterns_.size() || !painter.shows(cell)) {
        return;
    }
    if (!patterns_[terrain]) {
        patterns_[terrain] = terrain_pattern(scenario.board.terrains[terrain]);
    }
    draw_pattern(list, *patterns_[terrain], painter.centre(cell), painter.cell_size(),
                 color_at(cell));
}

void Easel::light(Cell cell) {
    tinter.fill(cell, ground_at(cell));
    if (!tints_.empty() && tinter.area().contains(cell)) {
        tints_[tinter.area().index_of(cell)] = {};
    }
}

void Easel::rim(CellMask cells, Rgba color, Lane lane) {
    rims_.push_back({std::move(cells), color, lane});
}

void Easel::draw_rims() {
    const float width = rim_width();
    const float glow = std::min(painter.cell_size() / painter.scaled(14), 5.0F);
    for (const auto& [cells, color, lane] : rims_) {
        const float inset = static_cast<float>(lane) * (width + 1);
        const Rgba casing = is_light(color) ? ink::dark.faded(0.85F) : white.faded(0.8F);
        const std::array strokes{RimStroke{casing, width + 1, inset},
                                 RimStroke{color, width, inset + 1},
                                 RimStroke{color.faded(0.34F), glow, inset + 1 + width},
                                 RimStroke{color.faded(0.14F), glow, inset + 1 + width + glow}};
        painter.outline(cells, std::span{strokes}.first(fits_motifs_ ? 4 : 2));
    }
    rims_.clear();
}

void Easel::mark_halt(Cell cell) {
    const float size = painter.cell_size();
    const Point offset = body().size > 1 ? Point{} : Point{-0.27F, 0.27F};
    draw_halt_sign(list, painter.centre(body().moved_to(cell)) + offset * size, size * 0.24F);
    if (std::ranges::count(legend, LegendEntry::Kind::halt, &LegendEntry::kind) == 0) {
        legend.push_back({LegendEntry::Kind::halt, ink::halt, "The move ends here"});
    }
}

void Easel::hatch(Cell cell, Rgba color) const {
    if (tinter.uses_image()) {
        tinter.shade(cell, color.faded(0.35F));
        return;
    }
    if (artwork) {
        tinter.shade(cell, {});
    }
    painter.hatch(cell, color);
}

Spot Easel::claim_spot(Spot corner) {
    return std::exchange(centre_claimed_, true) ? corner : Spot::centre;
}

void Easel::figure(Cell cell, Spot spot, std::string text, Font font) {
    const bool central = spot == Spot::centre;
    if (!painter.cells_reach(central ? 20.0F : 34.0F) || !painter.shows(cell)) {
        return;
    }
    const float room = painter.cell_size() * (central ? 0.84F : 0.5F);
    float size = central ? painter.sized(0.38F, 12, 40) : painter.sized(0.26F, 11, 26);
    size = std::min(size, room / text_width(text, 1, font));
    if (size < painter.scaled(10)) {
        return;
    }
    figures_.push_back({cell, place_of(cell, spot), std::move(text), {size, {}, font}, central});
}

void Easel::chip(Cell cell, Spot corner, std::string text, Rgba color) {
    if (fits_figures() && painter.shows(cell)) {
        const TextStyle style{painter.sized(0.28F, 11, 26), {}, Font::semibold};
        figures_.push_back({cell, place_of(cell, corner), std::move(text), style, false, color});
    }
}

Point Easel::place_of(Cell cell, Spot spot) const {
    if (spot == Spot::centre) {
        return painter.centre(cell);
    }
    const Point reach = is_hex(painter.grid()) ? Point{0.22F, 0.29F} : Point{0.27F, 0.3F};
    const Point offset{spot == Spot::top_left || spot == Spot::bottom_left ? -reach.x : reach.x,
                       spot == Spot::top_left || spot == Spot::top_right ? -reach.y : reach.y};
    return painter.centre(cell) + offset * painter.cell_size();
}

void Easel::draw_figures() {
    for (Figure& queued : figures_) {
        const Rgba ground = queued.chip ? *queued.chip : color_at(queued.cell);
        // Much ground is middling, and dark figures still read best on that.
        queued.style.color = is_light(mix(ground, white, 0.1F)) ? ink::dark : white;
        if (artwork || queued.chip) {
            draw_plate(list, queued.at, queued.text, queued.style, ground.faded(0.9F));
        } else if (queued.is_central) { // Quietens the motif behind it.
            draw_plate(list, queued.at, queued.text, queued.style, ground.faded(0.6F));
        }
        list.text(queued.at, queued.text, queued.style);
    }
    figures_.clear();
}

Rgba lit_by_height(Rgba color, Height height) {
    if (height.level == 0) {
        return color;
    }
    const auto levels = static_cast<float>(std::abs(height.level));
    return mix(color, height.level > 0 ? rgb(0xfffbe8) : ink::dark, 0.7F * levels / (levels + 5));
}

std::string short_cost(Cost cost) {
    constexpr std::int64_t hundredth = Cost::ticks_per_point / 100;
    if (!cost.is_finite() || cost.ticks() < hundredth) {
        return to_string(cost);
    }
    return to_string(Cost::from_ticks((cost.ticks() + hundredth / 2) / hundredth * hundredth));
}

} // namespace rangelab::render
