#include "render/overlays/layers.hpp"

#include "render/marks.hpp"
#include "render/pen.hpp"
#include <unordered_map>

namespace rangelab::render {
namespace {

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

/// `body_of`, without its walk through the profiles for every unit.
class Bodies {
public:
    explicit Bodies(const Scenario& scenario) : grid_{scenario.board.grid} {
        for (const Profile& profile : scenario.profiles) {
            if (const std::int32_t size = body_of(scenario, {.profile = profile.id}).size;
                size > 1) {
                large_.emplace(profile.id, size);
            }
        }
    }

    Body operator()(const Unit& unit) const {
        const auto found = large_.find(unit.profile);
        return {grid_, unit.at, unit.size.value_or(found == large_.end() ? 1 : found->second)};
    }

private:
    Grid grid_;
    std::unordered_map<ProfileId, std::int32_t> large_;
};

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
    const bool shows_figures = easel.fits_figures();
    std::unordered_map<Cell, int> stacks;
    for (const Unit& unit : easel.scenario.occupancy.units) {
        const Body body = body_of_unit(unit);
        if (moving && unit.id == moving->unit) {
            walker = &unit;
        } else if (!painter.visible().intersection(body.bounds()).empty()) {
            draw_token(painter, body, token_of(unit));
            if (shows_figures) {
                ++stacks[unit.at];
            }
            if (shows_figures && unit.points) {
                draw_label(easel.list,
                           painter.centre(unit.at) - Point{0.28F, 0.32F} * painter.cell_size(),
                           short_cost(*unit.points), painter.sized(0.24F, 10, 20), ink::range);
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
        const Body body = body_of_unit(*walker);
        draw_token(easel.list, painter.through_middle_of(body).camera().to_pixel(moving->at),
                   painter.cell_size() * token_span(body) * 1.1F, token_of(*walker));
    }
    if (const auto* probe = std::get_if<Probe>(&easel.view.who);
        probe && painter.shows(probe->at)) {
        draw_probe(painter, easel.body().moved_to(probe->at));
    }
}

} // namespace rangelab::render
