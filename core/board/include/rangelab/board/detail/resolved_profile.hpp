#pragma once

#include <rangelab/board/scenario.hpp>

#include <vector>

namespace rangelab::detail {

/// A profile with `extends`, tags and the map's rules worked in.
struct ResolvedProfile {
    Cost move;
    AttackRange attack;
    Rules rules;
    std::vector<Cost> terrain_costs; ///< By position in `Board::terrains`.
    std::vector<bool> no_stop;       ///< The same.
    std::vector<Cost> edge_costs;    ///< By position in `Board::edge_types`.

    Cost cost_of(TerrainIndex terrain) const {
        const std::size_t position = position_of(terrain);
        return position < terrain_costs.size() ? terrain_costs[position] : rules.void_cost;
    }
    bool forbids_stop_on(TerrainIndex terrain) const {
        return position_of(terrain) < no_stop.size() && no_stop[position_of(terrain)];
    }

    friend bool operator==(const ResolvedProfile&, const ResolvedProfile&) = default;
};

/// The table entry that sets what a profile pays for a terrain.
struct CostSource {
    Cost cost;
    const Profile* profile = nullptr; ///< Whose table it is in; null for the terrain's own cost.
    const Tag* tag = nullptr;         ///< Its key in `tag_costs`; null for an entry in `costs`.
};

/// A profile and then those it extends, nearest first. Points into the scenario.
using Lineage = std::vector<const Profile*>;

/// Stops at an unknown parent or a cycle.
Lineage lineage_of(const Scenario& scenario, const Profile& profile);
CostSource cost_source(const Lineage& lineage, const Terrain& terrain);
ResolvedProfile resolve_profile(const Scenario& scenario, const Profile& profile);

} // namespace rangelab::detail
