#include <rangelab/board/detail/resolved_profile.hpp>

#include <ranges>
#include <unordered_set>

namespace rangelab {

Profile default_profile() {
    return {.id = ProfileId{"default"}, .move = Cost::points(5)};
}

namespace detail {
namespace {

/// The entry for `key` in the nearest profile whose `table` has one.
template <class Key>
std::optional<CostSource> inherited_entry(const Lineage& lineage,
                                          std::map<Key, Cost> Profile::* table, const Key& key) {
    for (const Profile* profile : lineage) {
        if (const auto entry = (profile->*table).find(key); entry != (profile->*table).end()) {
            return CostSource{entry->second, profile};
        }
    }
    return std::nullopt;
}

template <class T>
T inherited_value(const Lineage& lineage, std::optional<T> Profile::* member, T otherwise) {
    for (const Profile* profile : lineage) {
        if (profile->*member) {
            return *(profile->*member);
        }
    }
    return otherwise;
}

} // namespace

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
    if (const auto entry = inherited_entry(lineage, &Profile::costs, terrain.id)) {
        return *entry;
    }
    CostSource dearest{terrain.cost};
    for (const Tag& tag : terrain.tags) {
        const auto entry = inherited_entry(lineage, &Profile::tag_costs, tag);
        if (entry && (dearest.tag == nullptr || entry->cost > dearest.cost)) {
            dearest = {entry->cost, entry->profile, &tag};
        }
    }
    return dearest;
}

ResolvedProfile resolve_profile(const Scenario& scenario, const Profile& profile) {
    const Lineage lineage = lineage_of(scenario, profile);
    ResolvedProfile resolved;
    resolved.move = inherited_value(lineage, &Profile::move, *default_profile().move);
    resolved.attack = inherited_value(lineage, &Profile::attack, {});
    resolved.rules = scenario.rules;
    for (const Profile* heir : lineage | std::views::reverse) {
        resolved.rules = overridden(resolved.rules, heir->rules);
    }
    const std::vector<TerrainId> listed = inherited_value(lineage, &Profile::no_stop, {});
    const std::unordered_set<TerrainId> no_stop{listed.begin(), listed.end()};
    for (const Terrain& terrain : scenario.board.terrains) {
        resolved.terrain_costs.push_back(cost_source(lineage, terrain).cost);
        resolved.no_stop.push_back(no_stop.contains(terrain.id));
    }
    for (const EdgeType& type : scenario.board.edge_types) {
        const auto entry = inherited_entry(lineage, &Profile::edge_costs, type.id);
        resolved.edge_costs.push_back(entry ? entry->cost : type.cost);
    }
    return resolved;
}

} // namespace detail
} // namespace rangelab
