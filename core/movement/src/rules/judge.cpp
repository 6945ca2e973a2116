#include "rules/judge.hpp"

namespace rangelab::detail {
namespace {

bool holds_tag(const std::vector<UnitTag>& tags, const UnitTag& tag) {
    return std::ranges::find(tags, tag) != tags.end();
}

} // namespace

PlaceVerdict Judge::stop(Cell cell) const {
    const Body body = body_at(cell);
    PlaceVerdict verdict{.culprit = {cell, cell}};
    for_each_unit_under(body, [&](UnitIndex other, Cell part) {
        const Encounter met = encounter(other);
        if (met.passage != Passage::share && other <= verdict.culprit.unit.value_or(other)) {
            verdict = {met.ally ? Refusal::ally : Refusal::enemy, {part, part, other}};
        }
    });
    find_part(body, [&](Cell part) {
        for (const ObjectIndex object : setting_.objects_at(part)) {
            const Refusal refusal = refusal_to_stop(setting_.object(object));
            if (verdict.allowed() && refusal != Refusal::none) {
                verdict = {refusal, {.cell = part, .from = part, .object = object}};
            }
        }
        return !verdict.allowed();
    });
    const auto unfit = find_part(
        body, [&](Cell part) { return profile_.forbids_stop_on(setting_.tiles.terrain(part)); });
    return verdict.allowed() && unfit ? PlaceVerdict{Refusal::no_stop, {*unfit, *unfit}} : verdict;
}

bool Judge::halts_at(Cell cell) const {
    bool in_zone = false;
    if (rules_.zoc == ZoneOfControl::stop) {
        for_each_zone_holder(body_at(cell), [&](UnitIndex, Cell) { in_zone = true; });
    }
    return in_zone || find_part(body_at(cell), [&](Cell part) {
               return std::ranges::any_of(setting_.objects_at(part), [&](ObjectIndex index) {
                   const Object& object = setting_.object(index);
                   return object.kind == ObjectKind::hazard && object.ends_move;
               });
           });
}

Relation Judge::relation_to(UnitIndex other) const {
    if (other == UnitIndex{who_.unit}) {
        return Relation::self;
    }
    return setting_.teams->are_allies(who_.team, index_.army().role(other).team) ? Relation::ally
                                                                                 : Relation::enemy;
}

bool Judge::sees(UnitIndex other) const {
    return !index_.army().entry(other).hidden || who_.sees_hidden ||
           relation_to(other) != Relation::enemy;
}

const Meeting* Judge::meeting_with(UnitIndex other) const {
    const auto found = std::ranges::find_if(profile_.meets, [&](const Meeting& meeting) {
        const Allegiance side =
            relation_to(other) == Relation::enemy ? Allegiance::enemy : Allegiance::ally;
        return meeting.side.value_or(side) == side &&
               (meeting.tag.empty() || holds_tag(index_.army().entry(other).tags, meeting.tag) ||
                holds_tag(index_.profile(index_.identity_of(other)).tags, meeting.tag));
    });
    return found == profile_.meets.end() ? nullptr : &*found;
}

Encounter Judge::encounter(UnitIndex other) const {
    const Relation relation = relation_to(other);
    if (relation == Relation::self || (relation == Relation::enemy && !sees(other))) {
        return {};
    }
    Encounter met{true, rules_.ally, rules_.ally_cost};
    if (relation == Relation::enemy) {
        met = {false, rules_.enemy, rules_.enemy_cost,
               rules_.zoc != ZoneOfControl::none && index_.army().entry(other).zoc};
    }
    if (const Meeting* meeting = profile_.meets.empty() ? nullptr : meeting_with(other)) {
        met = {met.ally, meeting->passage.value_or(met.passage), meeting->cost.value_or(met.cost),
               met.zone && meeting->zone};
    }
    return met;
}

Obstruction Judge::obstruction(Cell cell) const {
    Obstruction found;
    for (const ObjectIndex index : setting_.objects_at(cell)) {
        const Object& object = setting_.object(index);
        const bool hinders =
            object.kind == ObjectKind::hazard && (object.cost != Cost{} || object.ends_move);
        found = {found.bars_entry || refusal_to_enter(object) != Refusal::none,
                 found.changes_step || hinders,
                 found.bars_stop || refusal_to_stop(object) != Refusal::none};
    }
    return found;
}

const Transition* Judge::transition(Cell from, Cell to) const {
    return profile_.transitions.empty()
               ? nullptr
               : setting_.tables->transition(who_.profile, setting_.tiles.terrain(from),
                                             setting_.tiles.terrain(to));
}

const EdgeSide* Judge::hindering_edge(Cell from, Cell to) const {
    const EdgeSide* side = fixtures_.edge_between(from, to);
    const bool hinders =
        side != nullptr && setting_.edge(side->edge).applies_from(from) &&
        (profile_.edge_costs[side->type] != Cost{} || profile_.edge_ends_move[side->type]);
    return hinders ? side : nullptr;
}

Refusal Judge::refusal_to_enter(const Object& object) const {
    if (object.is_blocker() && rules_.blocker == Passage::block) {
        return Refusal::blocker;
    }
    return object.kind == ObjectKind::hazard && !object.cost.is_finite() ? Refusal::hazard
                                                                         : Refusal::none;
}

Refusal Judge::refusal_to_stop(const Object& object) const {
    if (object.is_blocker() && rules_.blocker != Passage::share) {
        return Refusal::blocker;
    }
    const bool is_own = unit_ != nullptr && unit_->id == object.reserved_for;
    return object.kind == ObjectKind::reservation && !is_own ? Refusal::reservation : Refusal::none;
}

std::optional<Cell> Judge::part_in_zone(Body body, UnitIndex enemy) const {
    const Body theirs = index_.body(enemy);
    if (body.distance_to(theirs) > 1 || !encounter(enemy).zone) {
        return std::nullopt;
    }
    return find_part(
        body, [&](Cell part) { return theirs.distance_to(part) == 1 && !is_sheltered(part); });
}

bool Judge::is_sheltered(Cell cell) const {
    const Terrain* terrain = setting_.tables->terrain(setting_.tiles.terrain(cell));
    bool sheltered = terrain != nullptr && terrain->no_zone;
    if (rules_.zoc_ally_lifts) {
        for_each_unit_under({setting_.grid, cell}, [&](UnitIndex other, Cell /*part*/) {
            sheltered = sheltered || relation_to(other) == Relation::ally;
        });
    }
    return sheltered;
}

bool Judge::may_cut_corner(Cell from, Cell to) const {
    const auto is_clear = [&](Cell flank) {
        return hindering_edge(from, flank) == nullptr && hindering_edge(flank, to) == nullptr;
    };
    const auto is_open = [&](Cell flank) {
        return ground_cost(flank).is_finite() && !obstruction(flank).bars_entry && is_clear(flank);
    };
    const std::array<Cell, 2> flanks{{{to.x, from.y}, {from.x, to.y}}};
    if (rules_.corners == Corners::always) {
        return std::ranges::any_of(flanks, is_clear);
    }
    return rules_.corners == Corners::one ? std::ranges::any_of(flanks, is_open)
                                          : std::ranges::all_of(flanks, is_open);
}

bool Judge::may_take(const Link& link) const {
    return size_ == 1 &&
           (link.only.empty() || std::ranges::any_of(link.only, [&](const UnitTag& tag) {
                return holds_tag(profile_.tags, tag) ||
                       (unit_ != nullptr && holds_tag(unit_->tags, tag));
            }));
}

} // namespace rangelab::detail
