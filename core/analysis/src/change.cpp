#include <rangelab/analysis/change.hpp>

#include "viewpoint.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

template <class Table, class Kind>
auto& entry_to_change(Table& table, const Id<Kind>& id, std::string_view kind) {
    auto* entry = find_by_id(table, id);
    if (entry == nullptr) {
        throw Error{fmt::format("there is no {} {}", kind, detail::in_quotes(id.text()))};
    }
    return *entry;
}

class ChangeApplier {
public:
    explicit ChangeApplier(Scenario& scenario) : scenario_{&scenario} {}

    void operator()(const SetMove& change) const {
        (change.unit.empty() ? profile(change.profile).move
                             : entry_to_change(occupancy().units, change.unit, "unit").move) =
            change.move;
    }
    void operator()(const SetTerrainCost& change) const {
        Terrain& terrain = entry_to_change(board().terrains, change.terrain, "terrain");
        (change.profile.empty() ? terrain.cost : profile(change.profile).costs[terrain.id]) =
            change.cost;
    }
    void operator()(const SetEdgeCost& change) const {
        EdgeType& type = entry_to_change(board().edge_types, change.type, "edge type");
        (change.profile.empty() ? type.cost : profile(change.profile).edge_costs[type.id]) =
            change.cost;
    }
    void operator()(const SetRule& change) const {
        if (change.profile.empty()) {
            RuleOverrides setting;
            detail::set_rule(setting, change.key, change.value);
            scenario_->rules = overridden(scenario_->rules, setting);
        } else {
            detail::set_rule(profile(change.profile).rules, change.key, change.value);
        }
    }
    void operator()(const SetGrid& change) const { board().grid = change.grid; }
    void operator()(const AllowStop& change) const {
        Profile& changed = profile(change.profile);
        for (const Profile* ancestor : detail::lineage_of(*scenario_, changed)) {
            if (ancestor->no_stop) {
                std::vector<TerrainId> no_stop = *ancestor->no_stop;
                std::erase(no_stop, change.terrain);
                changed.no_stop = std::move(no_stop);
                return;
            }
        }
    }
    void operator()(const RemoveUnit& change) const {
        std::erase_if(occupancy().units, [&](const Unit& unit) { return unit.id == change.unit; });
        std::erase_if(occupancy().objects, [&](const Object& object) {
            return object.kind == ObjectKind::reservation && object.reserved_for == change.unit;
        });
    }
    void operator()(const ClearObject& change) const {
        const auto meant = [&](const Object& object) {
            return object.kind == change.kind && object.at == change.at;
        };
        if (change.kind != ObjectKind::door) {
            std::erase_if(occupancy().objects, meant);
            return;
        }
        for (Object& object : occupancy().objects) {
            object.open = object.open || meant(object);
        }
    }
    void operator()(const OpenEdge& change) const {
        for (Edge& edge : board().edges) {
            edge.open = edge.open || (edge.from == change.from && edge.to == change.to);
        }
    }

private:
    Board& board() const { return scenario_->board; }
    Occupancy& occupancy() const { return scenario_->occupancy; }
    Profile& profile(const ProfileId& id) const {
        return entry_to_change(scenario_->profiles, id, "profile");
    }

    Scenario* scenario_;
};

struct ChangeDescriber {
    static std::string scope(const ProfileId& profile) {
        return profile.empty() ? "" : " for " + profile.text();
    }
    static std::string price(const std::string& what, Cost cost, const ProfileId& profile) {
        return cost.is_finite() ? fmt::format("Set the cost of {} to {}{}", what, to_string(cost),
                                              scope(profile))
                                : fmt::format("Block {}{}", what, scope(profile));
    }

    std::string operator()(const SetMove& change) const {
        return fmt::format("Set the move of {} to {}",
                           change.unit.empty() ? change.profile.text() : change.unit.text(),
                           to_string(change.move));
    }
    std::string operator()(const SetTerrainCost& change) const {
        return price(change.terrain.text(), change.cost, change.profile);
    }
    std::string operator()(const SetEdgeCost& change) const {
        return price("crossing " + change.type.text(), change.cost, change.profile);
    }
    std::string operator()(const SetRule& change) const {
        return fmt::format("Set the rule {} to {}{}", change.key, change.value,
                           scope(change.profile));
    }
    std::string operator()(const SetGrid& change) const {
        return "Use the grid " + detail::spell(change.grid);
    }
    std::string operator()(const AllowStop& change) const {
        return fmt::format("Let {} stop on {}", change.profile.text(), change.terrain.text());
    }
    std::string operator()(const RemoveUnit& change) const {
        return "Remove the unit " + change.unit.text();
    }
    std::string operator()(const ClearObject& change) const {
        return fmt::format("{} the {} at {}", change.kind == ObjectKind::door ? "Open" : "Remove",
                           detail::spell(change.kind), to_string(change.at));
    }
    std::string operator()(const OpenEdge& change) const {
        return fmt::format("Open the {} between {} and {}", change.type.text(),
                           to_string(change.from), to_string(change.to));
    }
};

} // namespace

void apply_change(Scenario& scenario, const Change& change) {
    std::visit(ChangeApplier{scenario}, change);
}

std::string describe(const Change& change) {
    return std::visit(ChangeDescriber{}, change);
}

Mover with_change(const Mover& mover, const Change& change) {
    Scenario scenario = mover.step_rules.scenario();
    apply_change(scenario, change);
    const Snapshot snapshot{std::move(scenario)};

    detail::Identity identity = mover.step_rules.detail_identity();
    if (const Unit* unit = unit_of(mover.step_rules)) {
        const detail::Identity moved = snapshot.mover(unit->id).step_rules.detail_identity();
        identity.team = moved.team;
        identity.unit = moved.unit;
    }
    Mover changed = mover;
    changed.step_rules = StepRules{snapshot.detail_index(), identity};
    const auto* set = std::get_if<SetMove>(&change);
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
    identity.profile = static_cast<std::uint32_t>(&entry_to_change(profiles, profile, "profile") -
                                                  profiles.data());
    Mover changed = mover;
    changed.step_rules = StepRules{mover.step_rules.detail_index(), identity};
    changed.move = resolved_profile_of(changed.step_rules).move;
    changed.attack = resolved_profile_of(changed.step_rules).attack;
    return changed;
}

SetMove move_change(const Mover& mover, Cost move) {
    const ProfileId& profile = profile_of(mover.step_rules).id;
    const Unit* unit = unit_of(mover.step_rules);
    const bool own_move = unit != nullptr && unit->move && unit->profile == profile;
    return {profile, own_move ? unit->id : UnitId{}, move};
}

SetTerrainCost terrain_change(const Mover& mover, const TerrainId& terrain, Cost cost) {
    const Scenario& scenario = mover.step_rules.scenario();
    const Profile& profile = profile_of(mover.step_rules);
    const Terrain& entry = entry_to_change(scenario.board.terrains, terrain, "terrain");
    const bool plain_table =
        scenario.profiles.size() == 1 && detail::cost_source({&profile}, entry).profile == nullptr;
    return {plain_table ? ProfileId{} : profile.id, terrain, cost};
}

SetRule rule_change(const Mover& mover, std::string_view key, std::string value) {
    const bool overridden = rule_owner(mover.step_rules, key) != nullptr;
    return {overridden ? profile_of(mover.step_rules).id : ProfileId{}, std::string{key},
            std::move(value)};
}

} // namespace rangelab::analysis
