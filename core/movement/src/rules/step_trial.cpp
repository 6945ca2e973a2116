#include "rules/judge.hpp"

namespace rangelab::detail {

/// The judging of one step. Each check writes its items on the bill and says whether the step is
/// still allowed.
class Judge::Trial {
public:
    Trial(const Judge& judge, const Step& step, StepVerdict& verdict)
        : judge_{judge}, setting_{judge.setting_}, rules_{judge.rules_}, step_{step},
          before_{judge.body_at(step.from)}, after_{judge.body_at(step.to)}, verdict_{verdict} {
        verdict.parity = step.parity;
        verdict.culprit = blame(step.to);
        verdict.priced_part = step.to;
    }

    bool check_step() {
        return check_way() && check_entry() &&
               (step_.link ? charge_link(*step_.link) : charge_walk()) && charge_zone() &&
               stack_surcharges();
    }

    /// What depends only on where the step leads.
    bool check_entry() {
        if (!after_.lies_within(setting_.tiles.bounds())) {
            return refuse(Refusal::not_a_step, blame(step_.to));
        }
        return each_part(&Trial::check_ground) && charge_units() &&
               each_part(&Trial::charge_objects) &&
               (after_.size == 1 || each_part(&Trial::check_inner_edges));
    }

private:
    bool each_part(bool (Trial::*check)(Cell)) {
        return !find_part(after_, [&](Cell part) { return !(this->*check)(part); });
    }
    Cell origin_of(Cell part) const {
        return after_.size == 1 ? step_.from : after_.carry(part, step_.from);
    }
    StepCulprit blame(Cell part) const { return {part, origin_of(part)}; }

    bool refuse(Refusal refusal, const StepCulprit& culprit) {
        verdict_.refusal = refusal;
        verdict_.ending = Ending::none;
        verdict_.culprit = culprit;
        return false;
    }
    void end(Ending ending, const StepCulprit& culprit) {
        if (verdict_.ending == Ending::none) {
            verdict_.ending = ending;
            verdict_.culprit = culprit;
        }
    }

    bool check_way() {
        const auto is_it = [&](const Step& way) {
            return way.link == step_.link && way.to == step_.to;
        };
        const bool exists =
            step_.link ? std::ranges::any_of(judge_.fixtures_.links_from(step_.from), is_it)
                       : grid_distance(setting_.grid, step_.from, step_.to) == 1;
        return (exists && setting_.tiles.bounds().contains(step_.from)) ||
               refuse(Refusal::not_a_step, blame(step_.to));
    }

    bool check_ground(Cell part) {
        if (judge_.ground_cost(part).is_finite()) {
            return true;
        }
        const bool is_void = setting_.tables->terrain(setting_.tiles.terrain(part)) == nullptr;
        return refuse(is_void ? Refusal::void_cell : Refusal::terrain, blame(part));
    }

    void surcharge(Cost StepBill::* item, Cost cost) {
        verdict_.bill.*item += cost;
        if (cost > dearest_surcharge_ ||
            (cost == dearest_surcharge_ && item == &StepBill::allies)) {
            dearest_surcharge_ = cost;
            dearest_item_ = item;
        }
    }

    bool charge_units() {
        judge_.for_each_unit_under(after_, [&](UnitIndex other, Cell part) {
            const Encounter met = judge_.encounter(other);
            if (met.passage != Passage::block && met.cost.is_finite()) {
                surcharge(met.ally ? &StepBill::allies : &StepBill::enemies, met.cost);
            } else if (other <= verdict_.culprit.unit.value_or(other)) {
                refuse(met.ally ? Refusal::ally : Refusal::enemy, {part, origin_of(part), other});
            }
        });
        return verdict_.allowed();
    }

    bool charge_objects(Cell part) {
        for (const ObjectIndex index : judge_.setting_.objects_at(part)) {
            const Object& object = setting_.object(index);
            const StepCulprit culprit{.cell = part, .from = origin_of(part), .object = index};
            const Refusal refusal = judge_.refusal_to_enter(object);
            if (refusal != Refusal::none && verdict_.refusal != Refusal::blocker) {
                refuse(refusal, culprit); // A blocker is blamed before a hazard.
            } else if (object.kind == ObjectKind::hazard && verdict_.allowed()) {
                surcharge(&StepBill::hazards, object.cost);
                if (object.ends_move) {
                    end(Ending::hazard, culprit);
                }
            }
        }
        return verdict_.allowed();
    }

    bool check_inner_edges(Cell part) {
        for (const EdgeSide& side : judge_.fixtures_.edges_at(part)) {
            if (!judge_.profile_.edge_costs[side.type].is_finite() &&
                !setting_.edge(side.edge).open && after_.covers(side.across)) {
                return refuse(Refusal::edge_inside,
                              {.cell = part, .from = side.across, .edge = side.edge});
            }
        }
        return true;
    }

    bool charge_link(LinkIndex index) {
        const Link& link = setting_.link(index);
        verdict_.bill.terrain = straight_price_ = judge_.ground_cost(step_.to);
        verdict_.bill.link = link.cost;
        if (!judge_.may_take(link)) {
            return refuse(Refusal::link_barred, blame(step_.to));
        }
        return link.cost.is_finite() || refuse(Refusal::link, blame(step_.to));
    }

    bool is_diagonal() const {
        return setting_.grid == Grid::square8 && step_.from.x != step_.to.x &&
               step_.from.y != step_.to.y;
    }

    bool charge_walk() {
        if (!each_part(&Trial::charge_part)) {
            return false;
        }
        if (is_diagonal() && rules_.diagonal.alternates()) {
            const bool second = step_.parity == DiagonalParity::odd;
            verdict_.bill.diagonal += Cost::points(second ? 1 : 0);
            verdict_.parity = second ? DiagonalParity::even : DiagonalParity::odd;
        }
        return true;
    }

    /// The dearest part's ground goes on the bill.
    bool charge_part(Cell part) {
        const Cell from = origin_of(part);
        StepBill own{};
        if (!price_ground(from, part, own) || !price_crossing(from, part, own) ||
            !price_slope(from, part, own)) {
            return false;
        }
        straight_price_ = std::max(straight_price_, own.terrain);
        if (const Cost total = own.terrain + own.diagonal + own.edge + own.climb + own.drop;
            total > dearest_part_) {
            dearest_part_ = total;
            verdict_.priced_part = part;
            for (const auto item : {&StepBill::terrain, &StepBill::diagonal, &StepBill::edge,
                                    &StepBill::climb, &StepBill::drop}) {
                verdict_.bill.*item = own.*item;
            }
        }
        return true;
    }

    bool price_ground(Cell from, Cell to, StepBill& bill) {
        bill.terrain = judge_.ground_cost(to);
        if (const Transition* transition = judge_.transition(from, to)) {
            bill.terrain = transition->cost.value_or(bill.terrain);
            if (transition->ends_move) {
                end(Ending::transition, {to, from});
            }
        }
        return bill.terrain.is_finite() || refuse(Refusal::transition, {to, from});
    }

    bool price_crossing(Cell from, Cell to, StepBill& bill) {
        if (is_diagonal()) {
            bill.diagonal = rules_.diagonal_price(bill.terrain) - bill.terrain;
            return judge_.may_cut_corner(from, to) || refuse(Refusal::corner, {to, from});
        }
        const EdgeSide* side = judge_.hindering_edge(from, to);
        if (side == nullptr) {
            return true;
        }
        const StepCulprit culprit{.cell = to, .from = from, .edge = side->edge};
        bill.edge = judge_.profile_.edge_costs[side->type];
        if (judge_.profile_.edge_ends_move[side->type]) {
            end(Ending::edge, culprit);
        }
        return bill.edge.is_finite() || refuse(Refusal::edge, culprit);
    }

    bool price_slope(Cell from, Cell to, StepBill& bill) {
        const std::int32_t rise =
            setting_.tiles.height(to).level - setting_.tiles.height(from).level;
        if (rise == 0) {
            return true;
        }
        bill.climb = rules_.climb_cost.times(rise);
        bill.drop = rules_.drop_cost.times(-rise);
        if (rise > rules_.climb.levels || !bill.climb.is_finite()) {
            return refuse(Refusal::climb, {to, from});
        }
        return (-rise <= rules_.drop.levels && bill.drop.is_finite()) ||
               refuse(Refusal::drop, {to, from});
    }

    /// The first enemy, in file order, that passes `test` and in whose zone `body` is.
    template <class Test> std::optional<StepCulprit> zone_around(Body body, Test test) const {
        std::optional<StepCulprit> found;
        judge_.for_each_zone_holder(body, [&](UnitIndex enemy, Cell part) {
            if ((!found || enemy < found->unit) && test(enemy)) {
                found = {part, body.carry(part, step_.from), enemy};
            }
        });
        return found;
    }

    bool charge_zone() {
        const auto anyone = [](UnitIndex /*enemy*/) { return true; };
        const auto held_before = [&](UnitIndex enemy) {
            return judge_.part_in_zone(before_, enemy).has_value();
        };
        std::optional<StepCulprit> zone;
        switch (rules_.zoc) {
        case ZoneOfControl::none:
            return true;
        case ZoneOfControl::no_slip:
            zone = zone_around(before_, anyone);
            return !zone || !zone_around(after_, anyone) || refuse(Refusal::zone, *zone);
        case ZoneOfControl::toll:
            zone = zone_around(before_, anyone);
            verdict_.bill.toll = zone ? rules_.zoc_cost : Cost{};
            return !zone || rules_.zoc_cost.is_finite() || refuse(Refusal::zone, *zone);
        case ZoneOfControl::stop:
            zone = zone_around(after_, anyone);
            break;
        case ZoneOfControl::same_enemy:
            zone = zone_around(after_, held_before);
            break;
        }
        if (zone) {
            end(Ending::zone, *zone);
        }
        return true;
    }

    bool stack_surcharges() {
        if (rules_.stacking == Stacking::max) {
            StepBill& bill = verdict_.bill;
            bill.allies = bill.enemies = bill.hazards = Cost{};
            bill.*dearest_item_ = dearest_surcharge_ - (straight_price_ - Cost::points(1));
        }
        return true;
    }

    const Judge& judge_;
    const Setting& setting_;
    const Rules& rules_;
    const Step& step_;
    Body before_;
    Body after_;
    StepVerdict& verdict_;
    Cost dearest_part_;
    Cost straight_price_; ///< The highest of any part.
    Cost dearest_surcharge_;
    Cost StepBill::* dearest_item_ = &StepBill::allies;
};

StepVerdict Judge::step(const Step& step) const {
    StepVerdict verdict;
    Trial{*this, step, verdict}.check_step();
    return verdict;
}

PlaceVerdict Judge::entry(Cell cell) const {
    StepVerdict verdict;
    const Step in_place{cell, cell};
    return Trial{*this, in_place, verdict}.check_entry()
               ? PlaceVerdict{.culprit = {cell, cell}}
               : PlaceVerdict{verdict.refusal, verdict.culprit};
}

} // namespace rangelab::detail
