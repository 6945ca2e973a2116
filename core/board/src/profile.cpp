#include <rangelab/board/detail/resolved_profile.hpp>

#include <ranges>
#include <unordered_set>

namespace rangelab {

Profile default_profile() {
    return {.id = ProfileId{"default"}, .move = Cost::points(5)};
}

namespace detail {

Lineage lineage_of(const Scenario& scenario, const Profile& profile) {
    Lineage lineage{&profile};
    while (lineage.back()->extends) {
        const Profile* parent = find_by_id(scenario.profiles, *lineage.back()->extends);
        if (parent == nullptr || std::ranges::find(lineage, parent) != lineage.end()) {
            break;
        }
        lineage.push_back(parent);
    }
    return lineage;
}

CostSource cost_source(const Lineage& lineage, const Terrain& terrain) {
    if (const auto [cost, owner] = inherited(lineage, &Profile::costs, terrain.id); cost) {
        return {*cost, owner};
    }
    CostSource dearest{terrain.cost};
    for (const Tag& tag : terrain.tags) {
        const auto [cost, owner] = inherited(lineage, &Profile::tag_costs, tag);
        if (cost && (dearest.tag == nullptr || *cost > dearest.cost)) {
            dearest = {*cost, owner, &tag};
        }
    }
    return dearest;
}

ResolvedProfile resolve_profile(const Scenario& scenario, const Profile& profile) {
    const Lineage lineage = lineage_of(scenario, profile);
    ResolvedProfile resolved;
    resolved.move = inherited(lineage, &Profile::move).value.value_or(*default_profile().move);
    resolved.attack = inherited(lineage, &Profile::attack).value.value_or(AttackRange{});
    resolved.rules = scenario.rules;
    for (const Profile* heir : lineage | std::views::reverse) {
        resolved.rules = overridden(resolved.rules, heir->rules);
    }
    const auto listed =
        inherited(lineage, &Profile::no_stop).value.value_or(std::vector<TerrainId>{});
    const std::unordered_set<TerrainId> no_stop{listed.begin(), listed.end()};
    for (const Terrain& terrain : scenario.board.terrains) {
        resolved.terrain_costs.push_back(cost_source(lineage, terrain).cost);
        resolved.no_stop.push_back(no_stop.contains(terrain.id));
    }
    for (const EdgeType& type : scenario.board.edge_types) {
        const std::optional<Cost> own = inherited(lineage, &Profile::edge_costs, type.id).value;
        resolved.edge_costs.push_back(own.value_or(type.cost));
    }
    return resolved;
}

} // namespace detail
} // namespace rangelab
