#include <rangelab/edits/table_merge.hpp>

#include "map_walk.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/io/symbols.hpp>

#include <algorithm>
#include <unordered_set>

namespace rangelab::edits {
namespace {

template <class Table, class Kind>
void keep_entries(Table& table, const std::unordered_set<Id<Kind>>& wanted) {
    std::erase_if(table, [&](const auto& entry) { return !wanted.contains(entry.id); });
}

template <class Table> void add_entries(Table& target, const Table& source) {
    for (const auto& entry : source) {
        if (find_by_id(target, entry.id) == nullptr) {
            target.push_back(entry);
        }
    }
}

std::vector<bool> painted_terrains(const Board& board) {
    std::vector<bool> painted(board.terrains.size());
    for (const Cell cell : board.bounds()) {
        if (board.terrain_at(cell) != nullptr) {
            painted[position_of(board.tiles.terrain(cell))] = true;
        }
    }
    return painted;
}

template <class Entry> Redirect<Entry> only_those_in(const std::vector<Entry>& table) {
    return {[&](const Id<Entry>& id) { return find_by_id(table, id) ? id : Id<Entry>{}; }};
}

void forget_absent_entries(Profile& profile, const Board& board) {
    for_each_reference(profile, only_those_in(board.terrains));
    for_each_reference(profile, only_those_in(board.edge_types));
    const auto is_absent = [&](const GroundName& name) {
        return std::ranges::none_of(board.terrains,
                                    [&](const Terrain& terrain) { return fits(name, &terrain); });
    };
    if (profile.transitions) {
        std::erase_if(*profile.transitions, [&](const Transition& transition) {
            return is_absent(transition.from) || is_absent(transition.to);
        });
    }
}

} // namespace

Scenario without_unused_entries(Scenario scenario) {
    std::unordered_set<EdgeTypeId> edge_types;
    for (const Edge& edge : scenario.board.edges) {
        edge_types.insert(edge.type);
    }
    std::unordered_set<TeamId> teams;
    std::unordered_set<ProfileId> profiles;
    for (const Unit& unit : scenario.occupancy.units) {
        teams.insert(unit.team);
        for (const Profile* profile :
             detail::lineage_of(scenario, *find_by_id(scenario.profiles, unit.profile))) {
            profiles.insert(profile->id);
        }
    }
    keep_entries(scenario.board.edge_types, edge_types);
    keep_entries(scenario.occupancy.teams, teams);
    keep_entries(scenario.profiles, profiles);
    if (scenario.profiles.empty()) {
        scenario.profiles = {default_profile()};
    }
    for (Profile& profile : scenario.profiles) {
        forget_absent_entries(profile, scenario.board);
    }
    scenario.occupancy.alliances.clear();
    scenario.rules = {};
    scenario.transitions.clear();
    return scenario;
}

std::vector<TerrainIndex> add_missing_entries(Scenario& target, const Scenario& source) {
    std::vector<Terrain>& terrains = target.board.terrains;
    const std::size_t terrains_before = terrains.size();
    const std::vector<bool> painted = painted_terrains(source.board);
    std::vector<TerrainIndex> indices(painted.size(), TerrainIndex::none);
    for (std::size_t i = 0; i < painted.size(); ++i) {
        if (painted[i]) {
            const Terrain& terrain = source.board.terrains[i];
            const auto found = std::ranges::find(terrains, terrain.id, &Terrain::id);
            indices[i] = terrain_index(static_cast<std::size_t>(found - terrains.begin()));
            if (found == terrains.end()) {
                terrains.push_back(terrain);
                // A symbol of another length would change every row of the target's file.
                if (terrain.symbol.size() != terrains.front().symbol.size()) {
                    terrains.back().symbol.clear();
                }
            }
        }
    }
    if (terrains.size() != terrains_before) {
        io::assign_symbols(terrains);
    }
    add_entries(target.board.edge_types, source.board.edge_types);
    if (!source.occupancy.units.empty()) {
        add_entries(target.occupancy.teams, source.occupancy.teams);
        const std::size_t profiles_before = target.profiles.size();
        add_entries(target.profiles, source.profiles);
        for (std::size_t i = profiles_before; i < target.profiles.size(); ++i) {
            forget_absent_entries(target.profiles[i], target.board);
        }
    }
    return indices;
}

} // namespace rangelab::edits
