#include "render/saved_scenes.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::render {

View view_of(const io::SavedScene& scene) {
    View view{.move = scene.move,
              .last_turn = scene.turns,
              .overlays = {},
              .danger_team = scene.team,
              .target = scene.target,
              .hide_start = scene.hide_start};
    if (scene.probe) {
        view.who = Probe{*scene.probe, scene.profile};
    } else if (!scene.unit.empty()) {
        view.who = scene.unit;
    }
    for (const io::OverlayId& id : scene.overlays) {
        view.overlays.set(detail::parse<Overlay>(id.text()), true);
    }
    return view;
}

Scenario scenario_of(const io::SavedScene& scene, Scenario scenario) {
    detail::impose_rules(scenario, scene.rules);
    for (const auto& [id, costs] : scene.costs) {
        Profile* profile = find_by_id(scenario.profiles, id);
        for (const auto& [terrain, cost] : costs) {
            if (profile && find_by_id(scenario.board.terrains, terrain)) {
                profile->costs[terrain] = cost;
            }
        }
    }
    return scenario;
}

bool has_overrides(const io::SavedScene& scene) {
    return scene.rules != RuleOverrides{} || !scene.costs.empty();
}

std::vector<std::string> missing_from(const Scenario& scenario, const io::SavedScene& scene) {
    std::vector<std::string> missing;
    const auto require = [&](const auto& table, const auto& id, const std::string& kind) {
        if (!id.empty() && !find_by_id(table, id)) {
            missing.push_back(kind + " " + detail::in_quotes(id.text()));
        }
    };
    require(scenario.occupancy.units, scene.unit, "unit");
    require(scenario.profiles, scene.profile, "profile");
    for (const auto& [profile, costs] : scene.costs) {
        require(scenario.profiles, profile, "profile");
        for (const auto& [terrain, cost] : costs) {
            require(scenario.board.terrains, terrain, "terrain");
        }
    }
    const std::vector<TeamId> teams = scenario.occupancy.team_ids();
    if (!scene.team.empty() && std::ranges::find(teams, scene.team) == teams.end()) {
        missing.push_back("team " + detail::in_quotes(scene.team.text()));
    }
    for (const std::optional<Cell>& cell : {scene.probe, scene.target}) {
        if (cell && !scenario.board.bounds().contains(*cell)) {
            missing.push_back("cell " + to_string(*cell));
        }
    }
    return missing;
}

void store_view(io::SavedScene& scene, const View& view) {
    const auto* unit = std::get_if<UnitId>(&view.who);
    const auto* probe = std::get_if<Probe>(&view.who);
    scene.unit = unit ? *unit : UnitId{};
    scene.probe = probe ? std::optional{probe->at} : std::nullopt;
    scene.profile = probe ? probe->profile : ProfileId{};
    scene.move = view.move;
    scene.turns = std::min(view.last_turn, io::SavedScene::turn_limit);
    scene.overlays.clear();
    for (const OverlayInfo& info : overlay_table()) {
        if (view.shows(info.overlay)) {
            scene.overlays.emplace_back(std::string{info.id});
        }
    }
    scene.team = view.danger_team;
    scene.target = view.target;
    scene.hide_start = view.hide_start;
}

std::optional<CellRect> frame_of(const Camera& camera, const Board& board) {
    // A cell counts if its middle shows.
    const auto half = static_cast<float>(camera.zoom / 2);
    const Point inset{std::min(half, camera.viewport.x / 2), std::min(half, camera.viewport.y / 2)};
    const WorldBox shown = camera.world_within({inset, camera.viewport - inset});
    const CellRect cells =
        CellRect::spanning(cell_at(board.grid, shown.min), cell_at(board.grid, shown.max))
            .intersection(board.bounds());
    return cells.empty() || cells == board.bounds() ? std::nullopt : std::optional{cells};
}

CellRect framed_cells(const std::optional<CellRect>& frame, const Board& board) {
    const CellRect cells = frame.value_or(CellRect{}).intersection(board.bounds());
    return cells.empty() ? board.bounds() : cells;
}

} // namespace rangelab::render
