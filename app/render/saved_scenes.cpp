#include "render/saved_scenes.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/io/variant.hpp>

#include <set>

namespace rangelab::render {
namespace {

/// Lists, once each, the parts that a scenario lacks.
class MissingParts {
public:
    explicit MissingParts(const Scenario& scenario) : scenario_{&scenario} {
        for (const Unit& unit : scenario.occupancy.units) {
            units_.insert(unit.id);
        }
    }

    void require(const UnitId& id) { note(units_.contains(id), "unit", id.text()); }
    void require(const ProfileId& id) {
        note(find_by_id(scenario_->profiles, id) != nullptr, "profile", id.text());
    }
    void require(const TerrainId& id) {
        note(find_by_id(scenario_->board.terrains, id) != nullptr, "terrain", id.text());
    }
    void require(const TeamId& id) {
        note(std::ranges::count(scenario_->occupancy.team_ids(), id) > 0, "team", id.text());
    }
    void require(const std::optional<Cell>& cell) {
        if (cell && !scenario_->board.bounds().contains(*cell)) {
            add("cell " + to_string(*cell));
        }
    }
    template <class Key, class Value> void require(const std::map<Key, Value>& table) {
        for (const auto& [key, value] : table) {
            require(key);
            if constexpr (!std::is_same_v<Value, Cost>) {
                require(value);
            }
        }
    }
    void require(const io::SavedBaseline& baseline) {
        require(baseline.costs);
        require(baseline.moves);
        require(baseline.unit_moves);
        require(baseline.positions);
        for (const io::GroundCell& cell : baseline.ground) {
            require(cell.at);
            require(cell.terrain);
        }
    }

    const std::vector<std::string>& list() const { return list_; }

private:
    void note(bool found, const std::string& kind, const std::string& id) {
        if (!found && !id.empty()) {
            add(kind + " " + detail::in_quotes(id));
        }
    }
    void add(const std::string& part) {
        if (listed_.insert(part).second) {
            list_.push_back(part);
        }
    }

    const Scenario* scenario_;
    std::set<UnitId> units_;
    std::set<std::string> listed_;
    std::vector<std::string> list_;
};

} // namespace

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

void position_units(Scenario& scenario, const io::UnitPositions& positions) {
    if (positions.empty()) {
        return;
    }
    for (Unit& unit : scenario.occupancy.units) {
        const auto position = positions.find(unit.id);
        if (position != positions.end() && scenario.board.bounds().contains(position->second)) {
            unit.at = position->second;
        }
    }
    edits::keep_bodies_on_board(scenario);
}

io::UnitPositions positions_in(const Scenario& scenario) {
    io::UnitPositions positions;
    for (const Unit& unit : scenario.occupancy.units) {
        positions.emplace(unit.id, unit.at);
    }
    return positions;
}

Scenario scenario_of(const io::SavedScene& scene, Scenario scenario) {
    position_units(scenario, scene.positions);
    return io::under_variant(std::move(scenario), {.costs = scene.costs, .rules = scene.rules});
}

bool has_overrides(const io::SavedScene& scene) {
    return scene.rules != RuleOverrides{} || !scene.costs.empty();
}

std::optional<io::SavedComparison> comparison_of(const io::SavedScene& scene,
                                                 const Scenario& scenario) {
    const auto* profile =
        scene.comparison ? std::get_if<ProfileId>(&scene.comparison->rival) : nullptr;
    return profile && !find_by_id(scenario.profiles, *profile) ? std::nullopt : scene.comparison;
}

std::vector<std::string> missing_from(const Scenario& scenario, const io::SavedScene& scene) {
    MissingParts missing{scenario};
    missing.require(scene.unit);
    missing.require(scene.profile);
    missing.require(scene.costs);
    missing.require(scene.team);
    missing.require(scene.probe);
    missing.require(scene.target);
    missing.require(scene.positions);
    if (scene.comparison) {
        if (const auto* profile = std::get_if<ProfileId>(&scene.comparison->rival)) {
            missing.require(*profile);
        } else if (const auto* baseline =
                       std::get_if<io::SavedBaseline>(&scene.comparison->rival)) {
            missing.require(*baseline);
        }
    }
    return missing.list();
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
