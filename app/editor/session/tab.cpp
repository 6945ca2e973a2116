#include "editor/session/tab.hpp"

#include <rangelab/edits/generator.hpp>
#include <rangelab/edits/new_ids.hpp>

#include <rangelab/os/paths.hpp>

namespace rangelab::editor {

Tab::Tab(TabId id, io::Map map) : id_{id}, authored_{std::move(map)} {
    if (const std::vector<Unit>& units = authored_.scenario().occupancy.units; !units.empty()) {
        view.who = units.front().id;
    }
    repair_references();
}

std::string Tab::title() const {
    if (const std::filesystem::path& path = file ? file->path() : opened_from; !path.empty()) {
        return os::to_utf8(path.filename());
    }
    return authored_.map().name.empty() ? "Untitled" : authored_.map().name;
}

const io::Variant* Tab::variant_in_effect() const {
    return sandbox_ ? nullptr : find_by_id(authored_.map().variants, variant);
}

Snapshot Tab::snapshot() {
    const io::Variant* const chosen = variant_in_effect();
    if (chosen == nullptr) {
        return document().snapshot();
    }
    if (!varied_ || varied_->revision != authored_.revision() || varied_->variant != variant) {
        varied_ = Varied{authored_.revision(), variant,
                         Snapshot{io::under_variant(authored_.scenario(), *chosen)}};
    }
    return varied_->snapshot;
}

void Tab::begin_sandbox() {
    authored_.commit();
    sandbox_ = authored_.fork(find_by_id(authored_.map().variants, variant));
}

const Unit* Tab::selected_unit() const {
    const UnitId* id = std::get_if<UnitId>(&view.who);
    return id == nullptr ? nullptr : find_by_id(document().scenario().occupancy.units, *id);
}

const Object* Tab::selected_object_entry() const {
    const std::vector<Object>& objects = document().scenario().occupancy.objects;
    if (!selected_object) {
        return nullptr;
    }
    const auto found = std::find_if(objects.rbegin(), objects.rend(), [&](const Object& object) {
        return object.at == *selected_object;
    });
    return found == objects.rend() ? nullptr : &*found;
}

std::optional<Cell> Tab::inspected() const {
    if (hovered) {
        return hovered;
    }
    return pinned ? pinned : last_hovered;
}

CellSet Tab::coverage(const CellSet& cells) const {
    const CellSet spread =
        edits::Symmetry{palette.symmetry, document().scenario().board}.spread(cells);
    return selection.empty() ? spread : spread.intersection(selection);
}

TerrainIndex Tab::brush_terrain() const {
    const std::vector<Terrain>& terrains = document().scenario().board.terrains;
    const Terrain* terrain = find_by_id(terrains, palette.terrain);
    return terrain == nullptr ? TerrainIndex::none
                              : terrain_index(static_cast<std::size_t>(terrain - terrains.data()));
}

TerrainIndex Tab::left_behind() const {
    return palette.leaves_void ? TerrainIndex::none
                               : edits::usual_ground(document().scenario().board);
}

void Tab::repair_references() {
    if (std::exchange(repaired_, document().revision()) == document().revision()) {
        return;
    }
    const Scenario& scenario = document().scenario();
    const std::vector<Terrain>& terrains = scenario.board.terrains;
    if (!terrains.empty() && find_by_id(terrains, palette.terrain) == nullptr) {
        palette.terrain = terrains.front().id;
    }
    if (find_by_id(scenario.profiles, palette.profile) == nullptr) {
        palette.profile = scenario.profiles.front().id;
    }
    const std::vector<TeamId> teams = scenario.occupancy.team_ids();
    if (std::ranges::find(teams, palette.team) == teams.end()) {
        palette.team = teams.empty() ? edits::new_team_id(teams) : teams.front();
    }
    if (std::ranges::find(teams, view.danger_team) == teams.end()) {
        view.danger_team = {};
    }
    for (std::optional<Cell>* cell : {&hovered, &last_hovered, &pinned, &selected_object}) {
        if (*cell && !scenario.board.bounds().contains(**cell)) {
            cell->reset();
        }
    }
    selection = selection.within(scenario.board.bounds());
}

} // namespace rangelab::editor
