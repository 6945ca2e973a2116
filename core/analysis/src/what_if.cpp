#include <rangelab/analysis/what_if.hpp>

#include "viewpoint.hpp"

#include <rangelab/edits/existing_entry.hpp>

namespace rangelab::analysis {

Mover with_change(const Mover& mover, const Change& change) {
    const Snapshot snapshot{edits::changed(mover.step_rules.scenario(), change)};

    detail::Identity identity = mover.step_rules.detail_identity();
    if (const Unit* unit = unit_of(mover.step_rules)) {
        const detail::Identity moved = snapshot.mover(unit->id).step_rules.detail_identity();
        identity.team = moved.team;
        identity.unit = moved.unit;
    }
    Mover changed = mover;
    changed.step_rules = StepRules{snapshot.detail_index(), identity};
    const auto* set = std::get_if<edits::SetMove>(&change);
    if (set != nullptr && *set == move_change(mover, set->move)) {
        changed.move = set->move;
    }
    return changed;
}

Mover with_profile(const Mover& mover, const ProfileId& profile) {
    if (profile == profile_of(mover.step_rules).id) {
        return mover;
    }
    const std::vector<Profile>& profiles = mover.step_rules.scenario().profiles;
    detail::Identity identity = mover.step_rules.detail_identity();
    identity.profile = static_cast<std::uint32_t>(
        &edits::existing_entry(profiles, profile, "profile") - profiles.data());
    Mover changed = mover;
    changed.step_rules = StepRules{mover.step_rules.detail_index(), identity};
    changed.move = resolved_profile_of(changed.step_rules).move;
    changed.attack = resolved_profile_of(changed.step_rules).attack;
    return changed;
}

edits::SetMove move_change(const Mover& mover, Cost move) {
    const ProfileId& profile = profile_of(mover.step_rules).id;
    const Unit* unit = unit_of(mover.step_rules);
    const bool own_move = unit != nullptr && unit->move && unit->profile == profile;
    return {profile, own_move ? unit->id : UnitId{}, move};
}

edits::SetTerrainCost terrain_change(const Mover& mover, const TerrainId& terrain, Cost cost) {
    const Scenario& scenario = mover.step_rules.scenario();
    const Profile& profile = profile_of(mover.step_rules);
    const Terrain& entry = edits::existing_entry(scenario.board.terrains, terrain, "terrain");
    const bool plain_table =
        scenario.profiles.size() == 1 && detail::cost_source({&profile}, entry).profile == nullptr;
    return {plain_table ? ProfileId{} : profile.id, terrain, cost};
}

edits::SetRule rule_change(const Mover& mover, std::string_view key, std::string value) {
    const bool overridden = rule_owner(mover.step_rules, key) != nullptr;
    return {overridden ? profile_of(mover.step_rules).id : ProfileId{}, std::string{key},
            std::move(value)};
}

} // namespace rangelab::analysis
