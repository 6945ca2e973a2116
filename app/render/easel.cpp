#include "render/easel.hpp"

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
              color.faded(0.9F));
}

} // namespace

Easel::Easel(DrawList& draw_list, const Subject& subject, const Camera& camera, Look look)
    : scenario{subject.scenario}, view{subject.view}, readings{subject.readings},
      artwork{subject.artwork}, list{draw_list},
      painter{list, camera, scenario.board.grid, {look.theme, look.scale, artwork != nullptr}},
      tinter{painter, scenario.board.bounds(),
             artwork ? Rgba{} : palette_of(look.theme).background},
      teams{scenario.occupancy}, patterns_(scenario.board.terrains.size()),
      fits_motifs_{painter.cells_reach(18)},
      centre_claimed_{readings.search || shown(Overlay::costs, readings.range) ||
                      shown(Overlay::field, readings.whole_field)} {
    for (const Terrain& terrain : scenario.board.terrains) {
        terrain_colors_.push_back(terrain_color(terrain));
    }
    terrain_colors_.push_back(palette_of(look.theme).background);
}

Rgba Easel::ground_at(Cell cell) const {
    const std::size_t terrain = position_of(scenario.board.tiles.terrain(cell));
    return terrain_colors_[std::min(terrain, terrain_colors_.size() - 1)];
}

CellMask Easel::mask(CellRect bounds) const {
    constexpr std::size_t most_small_cells = 40'000;
    const CellRect area = bounds.intersection(tinter.area());
    const bool worthwhile =
        !tinter.uses_image() || (painter.cells_reach(3) && area.area() <= most_small_cells);
    return CellMask{worthwhile ? area : CellRect{}};
}

void Easel::draw_motif(Cell cell, Rgba ground) {
    const std::size_t terrain = position_of(scenario.board.tiles.terrain(cell));
    if (terrain >= patterns_.size() || !painter.shows(cell)) {
        return;
    }
    if (!patterns_[terrain]) {
        patterns_[terrain] = terrain_pattern(scenario.board.terrains[terrain]);
    }
    draw_pattern(list, *patterns_[terrain], painter.centre(cell), painter.cell_size(), ground);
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

void Easel::figure(Cell cell, Spot spot, std::string text, Rgba tint, Font font) {
    const bool central = spot == Spot::centre;
    if (!painter.cells_reach(central ? 20.0F : 34.0F) || !painter.shows(cell)) {
        return;
    }
    const float room = painter.cell_size() * (central ? 0.88F : 0.5F);
    float size = central ? painter.sized(0.38F, 12, 40) : painter.sized(0.26F, 11, 26);
    size = std::min(size, room / text_width(text, 1, font));
    if (size < painter.scaled(10)) {
        return;
    }
    Point offset;
    if (!central) {
        const Point reach = is_hex(painter.grid()) ? Point{0.22F, 0.29F} : Point{0.27F, 0.3F};
        offset = {spot == Spot::top_left || spot == Spot::bottom_left ? -reach.x : reach.x,
                  spot == Spot::top_left || spot == Spot::top_right ? -reach.y : reach.y};
    }
    const Rgba ground = over(tint, ground_at(cell));
    figures_.push_back({painter.centre(cell) + offset * painter.cell_size(),
                        std::move(text),
                        {size, is_light(ground) ? ink::dark : white, font},
                        ground});
}

void Easel::draw_figures() {
    for (const Figure& queued : figures_) {
        if (artwork) {
            draw_plate(list, queued.at, queued.text, queued.style, queued.ground);
        }
        list.text(queued.at, queued.text, queued.style);
    }
    figures_.clear();
}

std::string short_cost(Cost cost) {
    constexpr std::int64_t hundredth = Cost::ticks_per_point / 100;
    if (!cost.is_finite() || cost.ticks() < hundredth) {
        return to_string(cost);
    }
    return to_string(Cost::from_ticks((cost.ticks() + hundredth / 2) / hundredth * hundredth));
}

} // namespace rangelab::render
