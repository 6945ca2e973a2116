#include <rangelab/edits/entries.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace rangelab::edits {
namespace {

using io::Map;
using io::SavedScene;

template <class Table, class Kind>
auto& existing_entry(Table& table, const Id<Kind>& id, std::string_view kind) {
    auto* entry = find_by_id(table, id);
    if (entry == nullptr) {
        throw Error{"there is no " + std::string{kind} + ' ' + detail::in_quotes(id.text())};
    }
    return *entry;
}

template <class Table, class Kind>
void rename_in_table(Table& table, const Id<Kind>& from, const Id<Kind>& to,
                     std::string_view kind) {
    auto& entry = existing_entry(table, from, kind);
    if (to.empty()) {
        throw Error{"a name cannot be empty"};
    }
    if (to != from && find_by_id(table, to) != nullptr) {
        throw Error{"another " + std::string{kind} + " is called " + detail::in_quotes(to.text())};
    }
    entry.id = to;
}

template <class Table, class Kind> void erase_entry(Table& table, const Id<Kind>& id) {
    std::erase_if(table, [&](const auto& entry) { return entry.id == id; });
}

/// Turns one id into another wherever it is applied. Turning it into the empty id removes it.
template <class Kind> struct Redirect {
    Id<Kind> from;
    Id<Kind> to;

    void operator()(Id<Kind>& id) const {
        if (id == from) {
            id = to;
        }
    }
    void operator()(std::vector<Id<Kind>>& ids) const {
        std::ranges::replace(ids, from, to);
        std::erase(ids, Id<Kind>{});
    }
    template <class Value> void operator()(std::map<Id<Kind>, Value>& table) const {
        if (auto node = table.extract(from); node && !to.empty()) {
            table.insert_or_assign(to, std::move(node.mapped()));
        }
    }
};

void redirect_all(Map& map, const Redirect<Terrain>& redirect) {
    for (Profile& profile : map.scenario.profiles) {
        redirect(profile.costs);
        if (profile.no_stop) {
            redirect(*profile.no_stop);
        }
    }
    for (SavedScene& scene : map.scenes) {
        for (auto& [profile, costs] : scene.costs) {
            redirect(costs);
        }
        std::erase_if(scene.costs, [](const auto& entry) { return entry.second.empty(); });
    }
}

void redirect_all(Map& map, const Redirect<EdgeType>& redirect) {
    for (Profile& profile : map.scenario.profiles) {
        redirect(profile.edge_costs);
    }
    for (Edge& edge : map.scenario.board.edges) {
        redirect(edge.type);
    }
}

void redirect_users(Map& map, const Redirect<Profile>& redirect) {
    for (Unit& unit : map.scenario.occupancy.units) {
        redirect(unit.profile);
    }
    for (SavedScene& scene : map.scenes) {
        redirect(scene.profile);
    }
}

void redirect_mentions(Map& map, const Redirect<Team>& redirect) {
    for (Alliance& alliance : map.scenario.occupancy.alliances) {
        redirect(alliance);
    }
    for (io::Expectation& expectation : map.expectations) {
        redirect(expectation.team);
    }
    for (SavedScene& scene : map.scenes) {
        redirect(scene.team);
    }
}

/// Teams need not be listed, so this is a table of all that exist.
std::vector<Team> every_team(const Occupancy& occupancy) {
    std::vector<Team> teams;
    for (const TeamId& id : occupancy.team_ids()) {
        teams.push_back({id});
    }
    return teams;
}

void take_inheritance(Profile& child, const Profile& parent) {
    const auto inherit = [](auto& own, const auto& inherited) {
        if (!own) {
            own = inherited;
        }
    };
    child.extends = parent.extends;
    inherit(child.move, parent.move);
    inherit(child.no_stop, parent.no_stop);
    inherit(child.attack, parent.attack);
    child.costs.insert(parent.costs.begin(), parent.costs.end());
    child.tag_costs.insert(parent.tag_costs.begin(), parent.tag_costs.end());
    child.edge_costs.insert(parent.edge_costs.begin(), parent.edge_costs.end());
    detail::for_each_rule([&](std::string_view /*key*/, auto /*rule*/, auto override) {
        inherit(child.rules.*override, parent.rules.*override);
    });
}

void renumber_terrains(Tiles& tiles, std::span<const TerrainIndex> new_indices) {
    const CellRect bounds = tiles.bounds();
    std::vector<TerrainIndex> row(static_cast<std::size_t>(bounds.width));
    for (Cell first = bounds.origin; first.y <= bounds.last().y; ++first.y) {
        Cell cell = first;
        for (TerrainIndex& terrain : row) {
            const std::size_t old = position_of(tiles.terrain(cell));
            terrain = old < new_indices.size() ? new_indices[old] : TerrainIndex::none;
            ++cell.x;
        }
        tiles.set_terrain_row(first, row);
    }
}

} // namespace

void rename_entry(Map& map, TerrainId from, const TerrainId& to) {
    rename_in_table(map.scenario.board.terrains, from, to, "terrain");
    redirect_all(map, Redirect<Terrain>{std::move(from), to});
}

void rename_entry(Map& map, EdgeTypeId from, const EdgeTypeId& to) {
    rename_in_table(map.scenario.board.edge_types, from, to, "edge type");
    redirect_all(map, Redirect<EdgeType>{std::move(from), to});
}

void rename_entry(Map& map, ProfileId from, const ProfileId& to) {
    rename_in_table(map.scenario.profiles, from, to, "profile");
    const Redirect<Profile> redirect{std::move(from), to};
    redirect_users(map, redirect);
    for (Profile& profile : map.scenario.profiles) {
        if (profile.extends) {
            redirect(*profile.extends);
        }
    }
    for (SavedScene& scene : map.scenes) {
        redirect(scene.costs);
    }
}

void rename_entry(Map& map, TeamId from, const TeamId& to) {
    Occupancy& occupancy = map.scenario.occupancy;
    std::vector<Team> teams = every_team(occupancy);
    rename_in_table(teams, from, to, "team");
    const Redirect<Team> redirect{std::move(from), to};
    redirect_mentions(map, redirect);
    for (Team& team : occupancy.teams) {
        redirect(team.id);
    }
    for (Unit& unit : occupancy.units) {
        redirect(unit.team);
    }
}

void rename_entry(Map& map, UnitId from, const UnitId& to) {
    rename_in_table(map.scenario.occupancy.units, from, to, "unit");
    const Redirect<Unit> redirect{std::move(from), to};
    for (Object& object : map.scenario.occupancy.objects) {
        redirect(object.reserved_for);
    }
    for (io::Expectation& expectation : map.expectations) {
        redirect(expectation.unit);
    }
    for (SavedScene& scene : map.scenes) {
        redirect(scene.unit);
    }
}

void delete_terrain(Map& map, TerrainId id, const TerrainId& replacement) {
    Board& board = map.scenario.board;
    const auto position = [&](const TerrainId& each) {
        return static_cast<std::size_t>(&existing_entry(board.terrains, each, "terrain") -
                                        board.terrains.data());
    };
    const std::size_t gone = position(id);
    if (board.terrains.size() == 1) {
        throw Error{"a map needs at least one terrain"};
    }
    std::vector<TerrainIndex> new_indices(board.terrains.size(), TerrainIndex::none);
    for (std::size_t old = 0; old < new_indices.size(); ++old) {
        if (old != gone) {
            new_indices[old] = terrain_index(old < gone ? old : old - 1);
        }
    }
    if (!replacement.empty()) {
        new_indices[gone] = new_indices[position(replacement)];
    }
    renumber_terrains(board.tiles, new_indices);
    erase_entry(board.terrains, id);
    redirect_all(map, Redirect<Terrain>{std::move(id), {}});
}

void delete_edge_type(Map& map, EdgeTypeId id) {
    Board& board = map.scenario.board;
    existing_entry(board.edge_types, id, "edge type");
    erase_entry(board.edge_types, id);
    std::erase_if(board.edges, [&](const Edge& edge) { return edge.type == id; });
    redirect_all(map, Redirect<EdgeType>{std::move(id), {}});
}

void delete_profile(Map& map, ProfileId id, ProfileId replacement) {
    std::vector<Profile>& profiles = map.scenario.profiles;
    const Profile gone = existing_entry(profiles, id, "profile");
    if (profiles.size() == 1) {
        throw Error{"a map needs at least one profile"};
    }
    if (replacement.empty() || replacement == id) {
        replacement = gone.extends.value_or(profiles[profiles.front().id == id ? 1 : 0].id);
    }
    existing_entry(profiles, replacement, "profile");
    erase_entry(profiles, id);
    for (Profile& profile : profiles) {
        if (profile.extends == id) {
            take_inheritance(profile, gone);
        }
    }
    for (SavedScene& scene : map.scenes) {
        scene.costs.erase(id);
    }
    redirect_users(map, {std::move(id), std::move(replacement)});
}

void delete_team(Map& map, TeamId id, const TeamId& replacement) {
    Occupancy& occupancy = map.scenario.occupancy;
    std::vector<Team> teams = every_team(occupancy);
    existing_entry(teams, id, "team");
    const TeamId heir = replacement == id ? TeamId{} : replacement;
    std::vector<UnitId> homeless;
    for (Unit& unit : occupancy.units) {
        if (unit.team == id) {
            unit.team = heir;
        }
        if (unit.team.empty()) {
            homeless.push_back(unit.id);
        }
    }
    delete_units(map, homeless);
    erase_entry(occupancy.teams, id);
    std::erase_if(map.expectations, [&](const auto& each) { return each.team == id; });
    std::erase_if(occupancy.alliances, [&](const Alliance& alliance) {
        return alliance.size() <= 2 && std::ranges::count(alliance, id) > 0;
    });
    redirect_mentions(map, {std::move(id), {}});
}

void delete_units(Map& map, std::span<const UnitId> ids) {
    const std::unordered_set<UnitId> gone{ids.begin(), ids.end()};
    Occupancy& occupancy = map.scenario.occupancy;
    std::erase_if(occupancy.units, [&](const Unit& unit) { return gone.contains(unit.id); });
    std::erase_if(occupancy.objects, [&](const Object& object) {
        return object.kind == ObjectKind::reservation && gone.contains(object.reserved_for);
    });
    std::erase_if(map.expectations, [&](const auto& each) { return gone.contains(each.unit); });
    for (SavedScene& scene : map.scenes) {
        if (gone.contains(scene.unit)) {
            scene.unit = {};
        }
    }
}

} // namespace rangelab::edits
