#include <rangelab/analysis/what_if.hpp>

#include "sources.hpp"

#include <rangelab/edits/existing_entry.hpp>

namespace rangelab::analysis {

Mover with_change(const Mover& mover, const Change& change) {
    Mover changed = mover;
    if (const auto* set = std::get_if<edits::SetMove>(&change);
        set != nullptr && *set == move_change(mover, set->move)) {
        changed.move = set->move;
    } else if (const auto* given = std::get_if<edits::SetPoints>(&change);
               given != nullptr && budget_change(mover, given->points) == change) {
        changed.points = given->points;
    }
    return changed.carried_to(Snapshot{edits::changed(mover.step_rules.scenario(), change)});
}

edits::SetMove move_change(const Mover& mover, Cost move) {
    const ProfileId& profile = mover.step_rules.profile().id;
    const Unit* unit = mover.step_rules.unit();
    const bool own_move = unit != nullptr && unit->move && unit->profile == profile;
    return {profile, own_move ? unit->id : UnitId{}, move};
}

Change budget_change(const Mover& mover, Cost points) {
    if (const Unit* unit = mover.step_rules.unit(); unit != nullptr && mover.points) {
        return edits::SetPoints{unit->id, points};
    }
    return move_change(mover, points);
}

edits::SetTerrainCost terrain_change(const Mover& mover, const TerrainId& terrain, Cost cost) {
    const Scenario& scenario = mover.step_rules.scenario();
    const Profile& profile = mover.step_rules.profile();
    const Terrain& entry = edits::existing_entry(scenario.board.terrains, terrain, "terrain");
    const bool plain_table =
        scenario.profiles.size() == 1 && detail::cost_source({&profile}, entry).profile == nullptr;
    return {plain_table ? ProfileId{} : profile.id, terrain, cost};
}

edits::SetRule rule_change(const Mover& mover, std::string_view key, std::string value) {
    const bool overridden = rule_setting(mover.step_rules, key).owner != nullptr;
    return {overridden ? mover.step_rules.profile().id : ProfileId{}, std::string{key},
            std::move(value)};
}

} // namespace rangelab::analysis
