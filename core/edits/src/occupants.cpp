#include <rangelab/edits/occupants.hpp>

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>

#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <unordered_set>

namespace rangelab::edits {

namespace {

/// Whether it had to move.
bool pull_onto_board(const Scenario& scenario, Unit& unit) {
    const CellRect board = scenario.board.bounds();
    const CellRect body = body_of(scenario, unit).bounds();
    if (body.width > board.width || body.height > board.height) {
        return false;
    }
    const Cell corner{std::clamp(body.origin.x, board.origin.x, board.last().x - body.width + 1),
                      std::clamp(body.origin.y, board.origin.y, board.last().y - body.height + 1)};
    unit.at = {unit.at.x + corner.x - body.origin.x, unit.at.y + corner.y - body.origin.y};
    return corner != body.origin;
}

bool has_room(const Scenario& scenario, const Body& body) {
    const CellRect near = body.bounds().grown(limits::unit_size);
    return body.lies_within(scenario.board.bounds()) &&
           std::ranges::none_of(scenario.occupancy.units, [&](const Unit& other) {
               return near.contains(other.at) && body.distance_to(body_of(scenario, other)) == 0;
           });
}

} // namespace

std::optional<UnitId> place_unit(Scenario& scenario, const ProfileId& profile, const TeamId& team,
                                 Cell at, SymmetryKind symmetry) {
    std::vector<Unit>& units = scenario.occupancy.units;
    const Body body = body_of(scenario, {.at = at, .profile = profile});
    if (!has_room(scenario, body)) {
        return std::nullopt;
    }
    const std::size_t original = units.size();
    for (const UnitImage& image :
         Symmetry{symmetry, scenario.board}.images(scenario.occupancy, {at, team}, body.size)) {
        if (has_room(scenario, body.moved_to(image.at))) {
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
        if (scenario.board.bounds().contains(to)) {
            pull_onto_board(scenario, *unit);
        }
    }
}

std::vector<UnitId> keep_bodies_on_board(Scenario& scenario) {
    std::vector<UnitId> moved;
    for (Unit& unit : scenario.occupancy.units) {
        if (pull_onto_board(scenario, unit)) {
            moved.push_back(unit.id);
        }
    }
    return moved;
}

void recast_unit(Scenario& scenario, const UnitId& id, const ProfileId& profile) {
    Unit* unit = find_by_id(scenario.occupancy.units, id);
    if (unit != nullptr && unit->profile != profile) {
        unit->profile = profile;
        unit->move.reset();
        unit->attack.reset();
        unit->attacks.reset();
        pull_onto_board(scenario, *unit);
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
    delete_units_where(map, [&](const Unit& unit) {
        return std::ranges::any_of(body_of(map.scenario, unit).cells(),
                                   [&](Cell part) { return cells.contains(part); });
    });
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
