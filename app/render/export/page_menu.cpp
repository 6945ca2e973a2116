#include "render/export/page_menu.hpp"

#include "render/export/page.hpp"
#include "render/saved_scenes.hpp"

#include <fmt/core.h>

namespace rangelab::render {
namespace {

void require_small_board(CellRect board) {
    if (board.area() > page_board_limit) {
        throw Error{
            fmt::format("a page holds at most {} cells, and this map has {}×{}; crop a copy "
                        "to the part that matters, or export a PNG, SVG or GIF",
                        page_board_limit, board.width, board.height)};
    }
}

} // namespace

PageMenu page_menu(const ExportRequest& request) {
    const Scenario& scenario = request.map.scenario;
    require_small_board(scenario.board.bounds());
    const View& view = request.view;
    const bool has_mover = !std::holds_alternative<std::monostate>(view.who);
    PageMenu menu;
    for (const io::SavedScene& scene : request.map.scenes) {
        if (request.scene && request.scene->name == scene.name) {
            menu.first = menu.choices.size();
            menu.choices.push_back(
                {scene.name, view, request.scene, request.frame, request.comparison, true});
        } else {
            menu.choices.push_back(
                {scene.name, view_of(scene), scene, scene.frame, comparison_of(scene, scenario)});
        }
    }
    const auto* chosen = request.scene ? nullptr : std::get_if<UnitId>(&view.who);
    if (const auto* probe = std::get_if<Probe>(&view.who); probe && !request.scene) {
        menu.first = menu.choices.size();
        menu.choices.push_back({"Probe at " + to_string(probe->at),
                                view,
                                {},
                                request.frame,
                                request.comparison,
                                true});
    }

    const std::size_t area = scenario.board.bounds().area();
    const auto fits = [&](std::size_t choices) { return choices * area <= page_cell_limit; };
    const bool all_units =
        !has_mover || fits(menu.choices.size() + scenario.occupancy.units.size());
    for (const Unit& unit : scenario.occupancy.units) {
        if (chosen && *chosen == unit.id) {
            menu.first = menu.choices.size();
            menu.choices.push_back(
                {unit.id.text(), view, {}, request.frame, request.comparison, true});
        } else if (all_units) {
            const View usual = request.scene ? View{} : view;
            menu.choices.push_back(
                {unit.id.text(),
                 {.who = unit.id, .overlays = usual.overlays, .danger_team = usual.danger_team}});
        }
    }
    if (menu.choices.empty()) {
        menu.choices.push_back({"The map", view});
    }
    if (!fits(menu.choices.size())) {
        throw Error{
            fmt::format("a page of this map holds at most {} units and scenes, and there are "
                        "{}; choose one unit, save fewer scenes, crop a copy of the map, or "
                        "export a PNG, SVG or GIF",
                        page_cell_limit / area, menu.choices.size())};
    }
    return menu;
}

} // namespace rangelab::render
