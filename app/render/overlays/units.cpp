#include "render/overlays/layers.hpp"

#include "render/artwork/artwork.hpp"
#include "render/marks.hpp"
#include "render/overlays/bodies.hpp"
#include "render/pen.hpp"

#include <numbers>
#include <unordered_map>

namespace rangelab::render {
namespace {

constexpr Rgba points_pill = rgb(0x2b6dff);

void draw_probe(const Painter& painter, const Body& body) {
    if (body.size > 1) {
        draw_footprint(painter, body, ink::route);
    }
    const Pen pen{painter.list(), painter.centre(body),
                  std::max(painter.cell_size(), painter.scaled(14))};
    pen.dot({}, 0.36F, ink::dark);
    pen.dot({}, 0.32F, ink::route);
    pen.icon(glyph::crosshairs, 0.5F, ink::dark);
}

/// Null where a token reads better: with no artwork, or on small cells.
const UnitFigure* shown_figure(const Easel& easel, const Unit& unit) {
    return easel.artwork && easel.painter.cells_reach(10) ? easel.artwork->figure_of(unit)
                                                          : nullptr;
}

/// The game's own picture, on a ring of the team's colour. A pip repeats that, since a picture may
/// hide the whole ring.
void draw_figure(const Easel& easel, const UnitFigure& figure, Point centre, float span,
                 const Token& token) {
    const Painter& painter = easel.painter;
    const float size = painter.cell_size() * span;
    const float opacity = token.hidden ? 0.55F : 1;
    std::array<Point, 20> ring;
    for (std::size_t step = 0; step < ring.size(); ++step) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(step) / ring.size();
        const WorldPoint way =
            painter.camera().projection.apply({std::cos(angle), std::sin(angle)});
        ring[step] =
            centre + Point{static_cast<float>(way.x), static_cast<float>(way.y)} * (size * 0.42F);
    }
    easel.list.polygon(ring, token.color.faded(0.55F * opacity));
    easel.list.loop(ring, token.selected ? ink::route : token.color,
                    std::max(1.0F, size * (token.selected ? 0.09F : 0.05F)));

    const Backdrop& backdrop = easel.artwork->backdrop();
    for (const importers::Decal& decal : figure) {
        backdrop.draw_decal(easel.list, decal, {centre.x, centre.y},
                            painter.camera().zoom / backdrop.own_zoom(), opacity);
    }
    const Pen pen{easel.list, centre + Point{-0.33F, 0.33F} * size, size};
    if (token.hidden) {
        draw_badge(easel.list, pen.centre, size * 0.38F, glyph::eye_slash, token.color);
    } else {
        pen.dot({}, 0.12F, token.selected ? ink::route : white);
        pen.dot({}, 0.085F, token.color);
    }
}

void draw_unit(const Easel& easel, const Unit& unit, const Body& body, const Token& token) {
    const UnitFigure* figure = shown_figure(easel, unit);
    if (!figure) {
        draw_token(easel.painter, body, token);
        return;
    }
    if (body.size > 1) {
        draw_footprint(easel.painter, body, token.color);
    }
    draw_figure(easel, *figure, easel.painter.centre(body), token_span(body), token);
}

void draw_walker(const Easel& easel, const Unit& unit, const Body& body, const Token& token) {
    const Painter& painter = easel.painter;
    const WorldPoint at = easel.readings.moving->at;
    const Point centre =
        painter.through_middle_of(body).camera().to_pixel(at, cell_at(painter.grid(), at));
    if (const UnitFigure* figure = shown_figure(easel, unit)) {
        draw_figure(easel, *figure, centre, token_span(body), token);
    } else {
        draw_token(easel.list, centre, painter.cell_size() * token_span(body) * 1.1F, token);
    }
}

} // namespace

void draw_units(Easel& easel) {
    const Painter& painter = easel.painter;
    const auto* selected = std::get_if<UnitId>(&easel.view.who);
    const std::optional<UnitInMotion>& moving = easel.readings.moving;
    const Bodies body_of_unit{easel.scenario};
    const auto token_of = [&](const Unit& unit) {
        return Token{easel.teams[unit.team], unit.profile, 1, selected && unit.id == *selected,
                     unit.hidden};
    };

    const Unit* walker = nullptr;
    std::vector<const Unit*> standing;
    for (const Unit& unit : easel.scenario.occupancy.units) {
        if (moving && unit.id == moving->unit) {
            walker = &unit;
        } else if (!painter.visible().intersection(body_of_unit(unit).bounds()).empty()) {
            standing.push_back(&unit);
        }
    }
    if (easel.artwork) { // A tall picture hides what stands behind it.
        std::ranges::stable_sort(standing, {}, [&](const Unit* unit) {
            return painter.camera().projection.apply(cell_centre(painter.grid(), unit->at)).y;
        });
    }
    const bool shows_figures = easel.fits_figures();
    std::unordered_map<Cell, int> stacks;
    for (const Unit* unit : standing) {
        draw_unit(easel, *unit, body_of_unit(*unit), token_of(*unit));
        if (shows_figures) {
            ++stacks[unit->at];
        }
        if (shows_figures && unit->points) {
            draw_label(easel.list,
                       painter.centre(unit->at) - Point{0.28F, 0.32F} * painter.cell_size(),
                       short_cost(*unit->points), painter.sized(0.24F, 10, 20), points_pill);
        }
    }
    for (const Unit& unit : easel.scenario.occupancy.units) {
        const auto stack = stacks.find(unit.at);
        if (stack != stacks.end() && stack->second > 1) {
            draw_label(
                easel.list, painter.centre(unit.at) + Point{0.28F, 0.3F} * painter.cell_size(),
                "×" + std::to_string(stack->second), painter.sized(0.24F, 10, 20), ink::dark);
            stacks.erase(stack);
        }
    }
    if (walker) {
        draw_walker(easel, *walker, body_of_unit(*walker), token_of(*walker));
    }
    if (const auto* probe = std::get_if<Probe>(&easel.view.who);
        probe && painter.shows(probe->at)) {
        draw_probe(painter, easel.body().moved_to(probe->at));
    }
}

} // namespace rangelab::render
