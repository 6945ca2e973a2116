#pragma once

#include <rangelab/board/scenario.hpp>

#include <functional>
#include <vector>

namespace rangelab::detail {

/// A profile with `extends`, tags and the map's rules worked in.
struct ResolvedProfile {
    Cost move;
    AttackRange attack;
    Rules rules;
    std::vector<Cost> terrain_costs;            ///< By position in `Board::terrains`.
    std::vector<bool> no_stop;                  ///< The same.
    std::vector<Cost> edge_costs;               ///< By position in `Board::edge_types`.
    std::vector<bool> edge_ends_move;           ///< The same.
    std::optional<std::vector<Attack>> attacks; ///< If set, `attack` spans them all.
    std::int32_t size = 1;
    std::vector<UnitTag> tags;
    std::vector<Meeting> meets;
    std::vector<Transition> transitions; ///< Its own, then the map's.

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

/// A setting, and the nearest profile that makes it. Both are empty if none does.
template <class T> struct Inherited {
    std::optional<T> value{};
    const Profile* owner = nullptr;
};

/// The one walk up `extends`. `setting` gives a profile's own `std::optional`: `&Profile::move`.
template <std::invocable<const Profile&> Setting>
auto inherited(const Lineage& lineage, Setting setting) {
    using Own = std::remove_cvref_t<std::invoke_result_t<Setting, const Profile&>>;
    using Result = Inherited<typename Own::value_type>;
    for (const Profile* profile : lineage) {
        if (const Own& own = std::invoke(setting, *profile)) {
            return Result{own, profile};
        }
    }
    return Result{};
}
/// For a rule: `&RuleOverrides::zoc`.
template <class T>
Inherited<T> inherited(const Lineage& lineage, std::optional<T> RuleOverrides::* rule) {
    return inherited(lineage, [&](const Profile& profile) { return profile.rules.*rule; });
}
/// For an entry of a cost table: `&Profile::costs` and a terrain's id.
template <class Key>
Inherited<Cost> inherited(const Lineage& lineage, std::map<Key, Cost> Profile::* table,
                          const Key& key) {
    return inherited(lineage, [&](const Profile& profile) {
        const auto entry = (profile.*table).find(key);
        return entry == (profile.*table).end() ? std::nullopt : std::optional{entry->second};
    });
}

/// From the least `min` to the greatest `max`; [0, 0] for none.
AttackRange span_of(const std::vector<Attack>& attacks);
CostSource cost_source(const Lineage& lineage, const Terrain& terrain);
ResolvedProfile resolve_profile(const Scenario& scenario, const Profile& profile);

} // namespace rangelab::detail
