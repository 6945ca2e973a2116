#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"
#include <unordered_map>

namespace rangelab::render {
namespace {

void draw_probe(const Painter& painter, Cell cell) {
    const Pen pen{painter.list(), painter.centre(cell),
                  std::max(painter.cell_size(), painter.scaled(14))};
    pen.dot({}, 0.36F, ink::dark);
    pen.dot({}, 0.32F, ink::route);
    pen.icon(glyph::crosshairs, 0.5F, ink::dark);
}

} // namespace

void draw_units(Easel& easel) {
    const Painter& painter = easel.painter;
    const auto* selected = std::get_if<UnitId>(&easel.view.who);
    const std::optional<UnitInMotion>& moving = easel.readings.moving;
    const auto draw = [&](const Unit& unit, Point centre, float size) {
        draw_token(easel.list, centre, size,
                   {easel.teams[unit.team], unit.profile, 1, selected && unit.id == *selected});
    };

    const Unit* walker = nullptr;
    const bool shows_stacks = easel.fits_figures();
    std::unordered_map<Cell, int> stacks;
    for (const Unit& unit : easel.scenario.occupancy.units) {
        if (moving && unit.id == moving->unit) {
            walker = &unit;
        } else if (painter.shows(unit.at)) {
            draw(unit, painter.centre(unit.at), painter.cell_size());
            if (shows_stacks) {
                ++stacks[unit.at];
            }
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
        draw(*walker, painter.camera().to_pixel(moving->at), painter.cell_size() * 1.1F);
    }
    if (const auto* probe = std::get_if<Probe>(&easel.view.who);
        probe && painter.shows(probe->at)) {
        draw_probe(painter, probe->at);
    }
}

} // namespace rangelab::render
