#include <rangelab/edits/occupants.hpp>

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>

#include <algorithm>
#include <unordered_set>

namespace rangelab::edits {

std::optional<UnitId> place_unit(Scenario& scenario, const ProfileId& profile, const TeamId& team,
                                 Cell at, SymmetryKind symmetry) {
    std::vector<Unit>& units = scenario.occupancy.units;
    const auto is_free = [&](Cell cell) {
        return scenario.board.bounds().contains(cell) &&
               std::ranges::find(units, cell, &Unit::at) == units.end();
    };
    if (!is_free(at)) {
        return std::nullopt;
    }
    const std::size_t original = units.size();
    for (const UnitImage& image :
         Symmetry{symmetry, scenario.board}.images(scenario.occupancy, {at, team})) {
        if (is_free(image.at)) {
            units.push_back({.id = unique_id(units, profile.text()),
                             .at = image.at,
                             .team = image.team,
                             .profile = profile});
        }
    }
    return units[original].id;
}

void move_unit(Scenario& scenario, const UnitId& id, Cell to) {
    if (Unit* unit = find_by_id(scenario.occupancy.units, id)) {
        unit->at = to;
    }
}

void recast_unit(Scenario& scenario, const UnitId& id, const ProfileId& profile) {
    Unit* unit = find_by_id(scenario.occupancy.units, id);
    if (unit != nullptr && unit->profile != profile) {
        unit->profile = profile;
        unit->move.reset();
        unit->attack.reset();
    }
}

void place_objects(Occupancy& occupancy, Object object, const CellSet& cells) {
    std::unordered_set<Cell> taken;
    for (const Object& other : occupancy.objects) {
        if (other.kind == object.kind && cells.contains(other.at)) {
            taken.insert(other.at);
        }
    }
    for (const Cell cell : cells) {
        if (!taken.contains(cell)) {
            object.at = cell;
            occupancy.objects.push_back(object);
        }
    }
}

void remove_occupants(io::Map& map, const CellSet& cells) {
    std::erase_if(map.scenario.occupancy.objects,
                  [&](const Object& object) { return cells.contains(object.at); });
    delete_units_where(map, [&](const Unit& unit) { return cells.contains(unit.at); });
}

Team& listed_team(Occupancy& occupancy, const TeamId& id) {
    const std::vector<TeamId> ids = occupancy.team_ids();
    for (const TeamId& unlisted : std::span{ids}.subspan(occupancy.teams.size())) {
        occupancy.teams.push_back({.id = unlisted});
    }
    Team* team = find_by_id(occupancy.teams, id);
    return team != nullptr ? *team : occupancy.teams.emplace_back(Team{.id = id});
}

void set_allied(Occupancy& occupancy, const TeamId& a, const TeamId& b, bool allied) {
    if (allied == occupancy.are_allies(a, b)) {
        return;
    }
    if (allied) {
        occupancy.alliances.push_back({a, b});
        return;
    }
    listed_team(occupancy, a);
    std::vector<Alliance> kept;
    for (const Alliance& members : occupancy.alliances) {
        if (std::ranges::count(members, a) == 0 || std::ranges::count(members, b) == 0) {
            kept.push_back(members);
            continue;
        }
        for (const TeamId& leaving : {a, b}) {
            std::erase(kept.emplace_back(members), leaving);
        }
    }
    std::erase_if(kept, [](const Alliance& members) { return members.size() < 2; });
    occupancy.alliances = std::move(kept);
}

} // namespace rangelab::edits
