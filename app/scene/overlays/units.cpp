#include "scene/overlays/layers.hpp"

#include "scene/marks.hpp"
#include "scene/pen.hpp"
#include <unordered_map>

namespace rangelab::scene {
namespace {

void draw_probe(const Painter& painter, Cell cell) {
    const Pen pen{painter.list(), painter.centre(cell),
                  std::max(painter.cell_size(), painter.scaled(14))};
    pen.dot({}, 0.36F, ink::dark);
    pen.dot({}, 0.32F, ink::route);
    pen.icon(glyph::crosshairs, 0.5F, ink::dark);
}

} // namespace

void draw_units(Stage& stage) {
    const Painter& painter = stage.painter;
    const auto* selected = std::get_if<UnitId>(&stage.view.who);
    const std::optional<UnitInMotion>& moving = stage.readings.moving;
    const auto draw = [&](const Unit& unit, Point centre, float size) {
        draw_token(stage.list, centre, size,
                   {stage.teams[unit.team], unit.profile, 1, selected && unit.id == *selected});
    };

    const Unit* walker = nullptr;
    const bool shows_stacks = stage.fits_figures();
    std::unordered_map<Cell, int> stacks;
    for (const Unit& unit : stage.scenario.occupancy.units) {
        if (moving && unit.id == moving->unit) {
            walker = &unit;
        } else if (painter.shows(unit.at)) {
            draw(unit, painter.centre(unit.at), painter.cell_size());
            if (shows_stacks) {
                ++stacks[unit.at];
            }
        }
    }
    for (const Unit& unit : stage.scenario.occupancy.units) {
        const auto stack = stacks.find(unit.at);
        if (stack != stacks.end() && stack->second > 1) {
            draw_label(
                stage.list, painter.centre(unit.at) + Point{0.28F, 0.3F} * painter.cell_size(),
                "×" + std::to_string(stack->second), painter.sized(0.24F, 10, 20), ink::dark);
            stacks.erase(stack);
        }
    }
    if (walker) {
        draw(*walker, painter.camera().to_pixel(moving->at), painter.cell_size() * 1.1F);
    }
    if (const auto* probe = std::get_if<Probe>(&stage.view.who);
        probe && painter.shows(probe->at)) {
        draw_probe(painter, probe->at);
    }
}

} // namespace rangelab::scene
