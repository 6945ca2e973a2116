#include <rangelab/edits/occupants.hpp>

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace rangelab::edits {

namespace {

/// Whether it had to move.
bool pull_onto_board(const Scenario& scenario, Unit& unit) {
    const Cell at = nearest_fit(body_of(scenario, unit), scenario.board.bounds());
    return std::exchange(unit.at, at) != at;
}

bool has_room(const Scenario& scenario, const Body& body) {
    const CellRect near = body.bounds().grown(limits::unit_size);
    return body.lies_within(scenario.board.bounds()) &&
           std::ranges::none_of(scenario.occupancy.units, [&](const Unit& other) {
               return near.contains(other.at) && body.distance_to(body_of(scenario, other)) == 0;
           });
}

Cell free_cell_near(const Unit& unit, const Scenario& scenario,
                    const std::unordered_set<Cell>& taken) {
    constexpr std::size_t most_cells_tried = 20'000;
    const Board& board = scenario.board;
    const detail::ResolvedProfile profile =
        detail::resolve_profile(scenario, *find_by_id(scenario.profiles, unit.profile));
    const Body body = body_of(scenario, unit);
    const auto is_free = [&](Cell part) {
        const TerrainIndex terrain = board.tiles.terrain(part);
        return board.bounds().contains(part) && !taken.contains(part) &&
               profile.cost_of(terrain).is_finite() && !profile.forbids_stop_on(terrain);
    };
    std::vector<Cell> nearest_first{unit.at};
    std::unordered_set<Cell> seen{unit.at};
    for (std::size_t i = 0; i < std::min(nearest_first.size(), most_cells_tried); ++i) {
        const Cell cell = nearest_first[i];
        if (std::ranges::all_of(body.moved_to(cell).cells(), is_free)) {
            return cell;
        }
        for (const Cell next : neighbours(board.grid, cell)) {
            if (board.bounds().contains(next) && seen.insert(next).second) {
                nearest_first.push_back(next);
            }
        }
    }
    throw Error{"there is no free cell near " + detail::in_quotes(unit.id.text())};
}

} // namespace

Cell nearest_fit(const Body& body, CellRect board) {
    const CellRect box = body.bounds();
    if (box.width > board.width || box.height > board.height) {
        return body.at;
    }
    const Cell corner{std::clamp(box.origin.x, board.origin.x, board.last().x - box.width + 1),
                      std::clamp(box.origin.y, board.origin.y, board.last().y - box.height + 1)};
    return {body.at.x + corner.x - box.origin.x, body.at.y + corner.y - box.origin.y};
}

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

std::vector<UnitId> duplicate_units(Scenario& scenario, std::span<const UnitId> ids) {
    std::vector<Unit>& units = scenario.occupancy.units;
    std::unordered_set<Cell> taken;
    const auto take_ground_of = [&](const Unit& unit) {
        const std::vector<Cell> parts = body_of(scenario, unit).cells();
        taken.insert(parts.begin(), parts.end());
    };
    std::ranges::for_each(units, take_ground_of);
    for (const Object& object : scenario.occupancy.objects) {
        taken.insert(object.at);
    }
    IdSource new_ids{units};
    const std::unordered_set<UnitId> wanted{ids.begin(), ids.end()};
    std::vector<UnitId> copies;
    for (std::size_t i = 0, originals = units.size(); i < originals; ++i) {
        if (wanted.contains(units[i].id)) {
            Unit copy = units[i];
            copy.at = free_cell_near(copy, scenario, taken);
            copy.id = UnitId{new_ids.take(copy.id.text())};
            take_ground_of(copy);
            copies.push_back(copy.id);
            units.push_back(std::move(copy));
        }
    }
    return copies;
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
