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
    // A parent is usually listed shortly before its heir, and a chain that only leads towards the
    // front cannot be a cycle.
    const std::vector<Profile>& all = scenario.profiles;
    auto heir = std::ranges::find_if(all.rbegin(), all.rend(),
                                     [&](const Profile& each) { return &each == &profile; });
    while (const std::optional<ProfileId>& id = lineage.back()->extends) {
        heir = std::ranges::find(heir == all.rend() ? heir : std::next(heir), all.rend(), *id,
                                 &Profile::id);
        const bool is_earlier = heir != all.rend();
        const Profile* parent = is_earlier ? &*heir : find_by_id(all, *id);
        if (parent == nullptr ||
            (!is_earlier && std::ranges::find(lineage, parent) != lineage.end())) {
            break;
        }
        lineage.push_back(parent);
    }
    return lineage;
}

AttackRange span_of(const std::vector<Attack>& attacks) {
    AttackRange span = attacks.empty() ? AttackRange{0, 0} : attacks.front().range;
    for (const Attack& attack : attacks) {
        span = {std::min(span.min, attack.range.min), std::max(span.max, attack.range.max)};
    }
    return span;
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
    const auto armed = std::ranges::find_if(
        lineage, [](const Profile* heir) { return heir->attack || heir->attacks; });
    if (armed != lineage.end()) {
        resolved.attacks = (*armed)->attacks;
        resolved.attack = resolved.attacks ? span_of(*resolved.attacks)
                                           : (*armed)->attack.value_or(AttackRange{});
    }
    const auto list = [&]<class T>(std::optional<std::vector<T>> Profile::* member) {
        return inherited(lineage, member).value.value_or(std::vector<T>{});
    };
    resolved.size = inherited(lineage, &Profile::size).value.value_or(1);
    resolved.tags = list(&Profile::tags);
    resolved.meets = list(&Profile::meets);
    resolved.transitions = list(&Profile::transitions);
    resolved.transitions.insert(resolved.transitions.end(), scenario.transitions.begin(),
                                scenario.transitions.end());
    resolved.rules = scenario.rules;
    for (const Profile* heir : lineage | std::views::reverse) {
        resolved.rules = overridden(resolved.rules, heir->rules);
    }
    const std::vector<TerrainId> listed = list(&Profile::no_stop);
    const std::unordered_set<TerrainId> no_stop{listed.begin(), listed.end()};
    // Merged once, so that a long chain is not walked again for every terrain.
    Profile merged;
    for (const Profile* heir : lineage) {
        merged.costs.insert(heir->costs.begin(), heir->costs.end());
        merged.tag_costs.insert(heir->tag_costs.begin(), heir->tag_costs.end());
    }
    const Lineage flattened{&merged};
    for (const Terrain& terrain : scenario.board.terrains) {
        resolved.terrain_costs.push_back(cost_source(flattened, terrain).cost);
        resolved.no_stop.push_back(no_stop.contains(terrain.id));
    }
    for (const EdgeType& type : scenario.board.edge_types) {
        const std::optional<Cost> own = inherited(lineage, &Profile::edge_costs, type.id).value;
        resolved.edge_costs.push_back(own.value_or(type.cost));
        resolved.edge_ends_move.push_back(type.ends_move && !own);
    }
    return resolved;
}

} // namespace detail
} // namespace rangelab
