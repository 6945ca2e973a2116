#include <rangelab/analysis/what_if.hpp>

#include "sources.hpp"

#include <rangelab/edits/existing_entry.hpp>

#include <algorithm>
#include <ranges>

namespace rangelab::analysis {
namespace {

/// Picks the cheapest way to derive a snapshot; what a change means is left to `edits`.
class SnapshotDeriver {
public:
    SnapshotDeriver(const Snapshot& snapshot, const Change& change)
        : snapshot_{&snapshot}, change_{&change} {}

    Snapshot operator()(const edits::SetMove& change) const {
        return change.unit.empty() ? by_tables() : by_unit(change.unit);
    }
    Snapshot operator()(const edits::SetSize& change) const {
        return change.unit.empty() ? afresh() : by_unit(change.unit);
    }
    Snapshot operator()(const edits::SetPoints& change) const { return by_unit(change.unit); }
    Snapshot operator()(const edits::RevealUnit& change) const { return by_unit(change.unit); }
    Snapshot operator()(const edits::RemoveUnit& change) const {
        const std::vector<Object>& objects = snapshot_->scenario().occupancy.objects;
        return std::ranges::count(objects, change.unit, &Object::reserved_for) == 0
                   ? snapshot_->without_unit(change.unit)
                   : afresh();
    }
    Snapshot operator()(const edits::ClearObject& change) const {
        Snapshot cleared = *snapshot_;
        // From the last, since a removal changes no position before its own.
        for (const ObjectIndex object : snapshot_->objects_at(change.at) | std::views::reverse) {
            if (snapshot_->object(object).kind == change.kind) {
                cleared = change.kind == ObjectKind::door ? cleared.with_door(object, true)
                                                          : cleared.without_object(object);
            }
        }
        return cleared;
    }
    Snapshot operator()(const edits::OpenEdge& change) const {
        const std::optional<EdgeIndex> edge = snapshot_->edge_between(change.from, change.to);
        return edge ? snapshot_->with_door(*edge, true) : *snapshot_;
    }
    Snapshot operator()(const edits::SetGrid& /*change*/) const { return afresh(); }
    Snapshot operator()(const edits::OpenLink& /*change*/) const { return afresh(); }
    Snapshot operator()(const edits::RemoveLink& /*change*/) const { return afresh(); }
    template <class OfATable> Snapshot operator()(const OfATable& /*change*/) const {
        return by_tables();
    }

private:
    Snapshot afresh() const { return Snapshot{edits::changed(snapshot_->scenario(), *change_)}; }
    Snapshot by_tables() const {
        return snapshot_->with_tables(
            [&](Scenario& tables) { tables = edits::changed(std::move(tables), *change_); });
    }
    Snapshot by_unit(const UnitId& id) const {
        Scenario alone;
        alone.occupancy.units = {*snapshot_->mover(id).step_rules.unit()};
        return snapshot_->with_unit(
            edits::changed(std::move(alone), *change_).occupancy.units.front());
    }

    const Snapshot* snapshot_;
    const Change* change_;
};

} // namespace

Snapshot with_change(const Snapshot& snapshot, const Change& change) {
    return std::visit(SnapshotDeriver{snapshot, change}, change);
}

Mover with_change(const Mover& mover, const Change& change) {
    Mover changed = mover;
    if (const auto* set = std::get_if<edits::SetMove>(&change);
        set != nullptr && *set == move_change(mover, set->move)) {
        changed.move = set->move;
    } else if (const auto* given = std::get_if<edits::SetPoints>(&change);
               given != nullptr && budget_change(mover, given->points) == change) {
        changed.points = given->points;
    }
    return changed.carried_to(with_change(mover.step_rules.snapshot(), change));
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

edits::SetEdgeCost edge_change(const Mover& mover, const EdgeTypeId& type, Cost cost) {
    const Profile& profile = mover.step_rules.profile();
    const bool plain_table =
        mover.step_rules.scenario().profiles.size() == 1 && !profile.edge_costs.contains(type);
    return {plain_table ? ProfileId{} : profile.id, type, cost};
}

edits::SetRule rule_change(const Mover& mover, std::string_view key, std::string value) {
    const bool overridden = rule_setting(mover.step_rules, key).owner != nullptr;
    return {overridden ? mover.step_rules.profile().id : ProfileId{}, std::string{key},
            std::move(value)};
}

} // namespace rangelab::analysis
