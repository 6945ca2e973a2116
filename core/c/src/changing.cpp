#include "boundary.hpp"

#include <rangelab/board/detail/rule_table.hpp>

#include <optional>
#include <utility>

namespace rangelab::c {
namespace {

/// `derive` is given the map's snapshot, and answers with its next one.
template <class Derive>
rangelab_status changed(rangelab_map handle, const Derive& derive) noexcept {
    return with_map(handle, [&](LiveMap& live) { live.change_to(derive(live.snapshot())); });
}

Unit unit_from(const rangelab_unit& unit, const Snapshot& snapshot) {
    Unit made{.id = UnitId{given(unit.id, "the unit's id")},
              .at = cell_on(snapshot, unit.at, "at"),
              .team = TeamId{given(unit.team, "the unit's team")},
              .profile =
                  unit.profile ? ProfileId{unit.profile} : snapshot.scenario().profiles.front().id,
              .spent = cost_from(unit.spent, "spent")};
    if (unit.move != RANGELAB_AS_PROFILE) {
        made.move = cost_from(unit.move, "move");
    }
    if (unit.attack_min != 0 || unit.attack_max != 0) {
        made.attack = AttackRange{unit.attack_min, unit.attack_max};
    }
    return made;
}

Snapshot with_door_between(const Snapshot& snapshot, Cell a, Cell b, bool open) {
    if (a != b) {
        const std::optional<EdgeIndex> edge = snapshot.edge_between(a, b);
        if (!edge) {
            throw Error{"there is no edge between " + to_string(a) + " and " + to_string(b)};
        }
        return snapshot.with_door(*edge, open);
    }
    for (const ObjectIndex object : snapshot.objects_at(a)) {
        if (snapshot.object(object).kind == ObjectKind::door) {
            return snapshot.with_door(object, open);
        }
    }
    throw Error{"there is no door at " + to_string(a)};
}

} // namespace

// Inside a namespace, a definition does not take its declaration's export.
extern "C" {

RANGELAB_API rangelab_status rangelab_add_unit(rangelab_map map, const rangelab_unit* unit) {
    return with_map(map, [&](LiveMap& live) {
        live.add_unit(unit_from(*given(unit, "unit"), live.snapshot()));
    });
}

RANGELAB_API rangelab_status rangelab_remove_unit(rangelab_map map, const char* unit) {
    return changed(
        map, [&](const Snapshot& now) { return now.without_unit(UnitId{given(unit, "unit")}); });
}

RANGELAB_API rangelab_status rangelab_move_unit(rangelab_map map, const char* unit,
                                                rangelab_cell to, rangelab_cost spent) {
    return changed(map, [&](const Snapshot& now) {
        const UnitId id{given(unit, "unit")};
        const Snapshot moved = now.with_unit_at(id, cell_on(now, to, "to"));
        Unit tired = moved.unit(*moved.find_unit(id));
        const Cost before = std::exchange(tired.spent, cost_from(spent, "spent"));
        return tired.spent == before ? moved : moved.with_unit(tired);
    });
}

RANGELAB_API rangelab_status rangelab_set_terrain(rangelab_map map, rangelab_cell cell,
                                                  const char* terrain) {
    return changed(map, [&](const Snapshot& now) {
        return now.with_terrain(cell_on(now, cell, "cell"), TerrainId{given(terrain, "terrain")});
    });
}

RANGELAB_API rangelab_status rangelab_set_door(rangelab_map map, rangelab_cell a, rangelab_cell b,
                                               int32_t open) {
    return changed(map, [&](const Snapshot& now) {
        return with_door_between(now, cell_on(now, a, "a"), cell_on(now, b, "b"), open != 0);
    });
}

RANGELAB_API rangelab_status rangelab_add_profile(rangelab_map map, const char* profile,
                                                  const char* extends) {
    return changed(map, [&](const Snapshot& now) {
        Scenario next = now.scenario();
        next.profiles.push_back({.id = ProfileId{given(profile, "profile")}});
        if (extends != nullptr) {
            next.profiles.back().extends = ProfileId{extends};
        }
        return Snapshot{std::move(next)};
    });
}

RANGELAB_API rangelab_status rangelab_set_cost(rangelab_map map, const char* profile,
                                               const char* terrain, rangelab_cost cost) {
    return changed(map, [&](const Snapshot& now) {
        return now.with_cost(ProfileId{or_empty(profile)}, TerrainId{given(terrain, "terrain")},
                             cost_from(cost, "cost"));
    });
}

RANGELAB_API rangelab_status rangelab_set_rule(rangelab_map map, const char* profile,
                                               const char* rule, const char* value) {
    return changed(map, [&](const Snapshot& now) {
        RuleOverrides rules;
        detail::set_rule(rules, given(rule, "rule"), given(value, "value"));
        return now.with_rules(rules, ProfileId{or_empty(profile)});
    });
}

} // extern "C"
} // namespace rangelab::c
