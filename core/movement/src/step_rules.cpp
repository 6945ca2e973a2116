#include <rangelab/movement/step_rules.hpp>

#include "entry_rules.hpp"

#include <rangelab/movement/detail/snapshot_index.hpp>
#include <rangelab/movement/snapshot.hpp>

namespace rangelab {
namespace {

/// The rules, applied for one mover. Each `charge_` function adds its items to the bill, or says
/// why the step cannot be paid for.
class Judge {
public:
    Judge(const detail::SnapshotIndex& index, detail::Identity who)
        : index_{index}, who_{who}, board_{index.scenario().board},
          occupancy_{index.scenario().occupancy}, profile_{index.profile(who)},
          rules_{profile_.rules} {}

    StepVerdict step(const Step& step) const {
        StepVerdict verdict{.parity = step.parity};
        const auto passes = [&](Refusal refusal) {
            verdict.refusal = refusal;
            return refusal == Refusal::none;
        };
        if (passes(is_step(step) ? Refusal::none : Refusal::not_a_step) &&
            passes(charge_terrain(step.to, verdict.bill)) &&
            passes(charge_units(step.to, verdict.bill)) &&
            passes(charge_objects(step.to, verdict.bill)) &&
            passes(step.link ? charge_link(*step.link, verdict.bill)
                             : charge_walk(step, verdict))) {
            verdict.refusal = charge_zone(step, verdict.bill);
        }
        verdict.priced_part = step.to;
        if (!verdict.allowed()) {
            verdict.culprit = culprit_;
            verdict.culprit.cell = verdict.refusal == Refusal::zone ? step.from : step.to;
            verdict.culprit.from = step.from;
        } else if (rules_.zoc == ZoneOfControl::stop && in_zone(step.to)) {
            verdict.ending = Ending::zone;
            verdict.culprit = {step.to, step.from, culprit_.unit};
        }
        return verdict;
    }

    PlaceVerdict place(Cell cell, Refusal refusal) const {
        return {refusal, {cell, cell, culprit_.unit, culprit_.object}};
    }

    Refusal entry_refusal(Cell cell) const {
        if (!board_.bounds().contains(cell)) {
            return Refusal::not_a_step;
        }
        StepBill bill;
        Refusal refusal = charge_terrain(cell, bill);
        refusal = refusal == Refusal::none ? charge_units(cell, bill) : refusal;
        return refusal == Refusal::none ? charge_objects(cell, bill) : refusal;
    }

    detail::EntryVerdict entry(Cell cell) const {
        StepBill bill;
        const bool open = is_open_ground(cell, bill);
        const bool allowed = open && charge_units(cell, bill) == Refusal::none;
        return {allowed, bill.allies + bill.enemies + bill.hazards, open};
    }

    Refusal stop(Cell cell) const {
        for (const std::uint32_t unit : index_.units_at(cell)) {
            if (unit != who_.unit && passage_past(unit) != Passage::share) {
                culprit_.unit = UnitIndex{unit};
                return is_ally(unit) ? Refusal::ally : Refusal::enemy;
            }
        }
        for (const std::uint32_t position : index_.objects_at(cell)) {
            const Object& object = occupancy_.objects[position];
            if (object.is_blocker() && rules_.blocker != Passage::share) {
                culprit_.object = ObjectIndex{position};
                return Refusal::blocker;
            }
            if (object.kind == ObjectKind::reservation && !is_called(object.reserved_for)) {
                culprit_.object = ObjectIndex{position};
                return Refusal::reservation;
            }
        }
        return profile_.forbids_stop_on(board_.tiles.terrain(cell)) ? Refusal::no_stop
                                                                    : Refusal::none;
    }

    bool in_zone(Cell cell) const {
        const auto lifts = [&](std::uint32_t unit) { return unit != who_.unit && is_ally(unit); };
        const auto controls = [&](std::uint32_t unit) {
            culprit_.unit = UnitIndex{unit};
            return !is_ally(unit) && occupancy_.units[unit].zoc;
        };
        if (rules_.zoc == ZoneOfControl::none ||
            (rules_.zoc_ally_lifts && std::ranges::any_of(index_.units_at(cell), lifts))) {
            return false;
        }
        return std::ranges::any_of(neighbours(board_.grid, cell), [&](Cell next) {
            return std::ranges::any_of(index_.units_at(next), controls);
        });
    }

private:
    bool is_ally(std::uint32_t unit) const {
        return index_.are_allies(who_, index_.identity_of(unit));
    }
    Passage passage_past(std::uint32_t unit) const {
        return is_ally(unit) ? rules_.ally : rules_.enemy;
    }
    bool is_called(const UnitId& id) const {
        return who_.unit != detail::Identity::nobody && occupancy_.units[who_.unit].id == id;
    }

    bool is_step(const Step& step) const {
        if (!board_.bounds().contains(step.from) || !board_.bounds().contains(step.to)) {
            return false;
        }
        if (!step.link) {
            return grid_distance(board_.grid, step.from, step.to) == 1;
        }
        return std::ranges::any_of(index_.links_from(step.from), [&](detail::LinkExit exit) {
            return exit.link == *step.link && exit.to == step.to;
        });
    }

    Refusal charge_terrain(Cell cell, StepBill& bill) const {
        bill.terrain = profile_.cost_of(board_.tiles.terrain(cell));
        if (bill.terrain.is_finite()) {
            return Refusal::none;
        }
        return board_.terrain_at(cell) == nullptr ? Refusal::void_cell : Refusal::terrain;
    }

    Refusal charge_units(Cell cell, StepBill& bill) const {
        for (const std::uint32_t unit : index_.units_at(cell)) {
            if (unit == who_.unit) {
                continue;
            }
            const bool ally = is_ally(unit);
            Cost& item = ally ? bill.allies : bill.enemies;
            item += ally ? rules_.ally_cost : rules_.enemy_cost;
            if (passage_past(unit) == Passage::block || !item.is_finite()) {
                culprit_.unit = UnitIndex{unit};
                return ally ? Refusal::ally : Refusal::enemy;
            }
        }
        return Refusal::none;
    }

    Refusal charge_objects(Cell cell, StepBill& bill) const {
        for (const std::uint32_t position : index_.objects_at(cell)) {
            const Object& object = occupancy_.objects[position];
            if (object.is_blocker() && rules_.blocker == Passage::block) {
                culprit_.object = ObjectIndex{position};
                return Refusal::blocker;
            }
            if (object.kind == ObjectKind::hazard) {
                bill.hazards += object.cost;
                if (!object.cost.is_finite()) {
                    culprit_.object = ObjectIndex{position};
                }
            }
        }
        return bill.hazards.is_finite() ? Refusal::none : Refusal::hazard;
    }

    Refusal charge_link(LinkIndex link, StepBill& bill) const {
        bill.link = board_.links[static_cast<std::size_t>(link)].cost;
        return bill.link.is_finite() ? Refusal::none : Refusal::link;
    }

    Refusal charge_walk(const Step& step, StepVerdict& verdict) const {
        if (share_side(board_.grid, step.from, step.to)) {
            verdict.bill.edge = edge_cost(step.from, step.to);
            if (!verdict.bill.edge.is_finite()) {
                culprit_.edge = EdgeIndex{index_.edge_between(step.from, step.to)->edge};
                return Refusal::edge;
            }
        } else if (may_cut_corner(step.from, step.to)) {
            charge_diagonal(verdict);
        } else {
            return Refusal::corner;
        }
        return charge_slope(step, verdict.bill);
    }

    void charge_diagonal(StepVerdict& verdict) const {
        StepBill& bill = verdict.bill;
        bill.diagonal = rules_.diagonal.scale(bill.terrain) - bill.terrain;
        if (rules_.diagonal.alternates()) {
            const bool second = verdict.parity == DiagonalParity::odd;
            bill.diagonal += Cost::points(second ? 1 : 0);
            verdict.parity = second ? DiagonalParity::even : DiagonalParity::odd;
        }
    }

    Refusal charge_slope(const Step& step, StepBill& bill) const {
        const std::int32_t rise =
            board_.tiles.height(step.to).level - board_.tiles.height(step.from).level;
        if (rise <= 0) {
            return -rise > rules_.drop.levels ? Refusal::drop : Refusal::none;
        }
        bill.climb = rules_.climb_cost.times(rise);
        return rise > rules_.climb.levels || !bill.climb.is_finite() ? Refusal::climb
                                                                     : Refusal::none;
    }

    Refusal charge_zone(const Step& step, StepBill& bill) const {
        if (rules_.zoc == ZoneOfControl::no_slip && in_zone(step.to) && in_zone(step.from)) {
            return Refusal::zone;
        }
        if (rules_.zoc == ZoneOfControl::toll && in_zone(step.from)) {
            bill.toll = rules_.zoc_cost;
        }
        return bill.toll.is_finite() ? Refusal::none : Refusal::zone;
    }

    Cost edge_cost(Cell from, Cell to) const {
        const detail::EdgeSide* side = index_.edge_between(from, to);
        return side != nullptr && side->applies ? profile_.edge_costs[side->type] : Cost{};
    }

    bool is_open_ground(Cell cell, StepBill& bill) const {
        return charge_terrain(cell, bill) == Refusal::none &&
               charge_objects(cell, bill) == Refusal::none;
    }

    bool may_cut_corner(Cell from, Cell to) const {
        const auto is_clear = [&](Cell flank) {
            return edge_cost(from, flank) == Cost{} && edge_cost(flank, to) == Cost{};
        };
        const auto is_open = [&](Cell flank) {
            StepBill unused;
            return is_open_ground(flank, unused) && is_clear(flank);
        };
        const std::array<Cell, 2> flanks{{{to.x, from.y}, {from.x, to.y}}};
        if (rules_.corners == Corners::always) {
            return std::ranges::any_of(flanks, is_clear);
        }
        return rules_.corners == Corners::one ? std::ranges::any_of(flanks, is_open)
                                              : std::ranges::all_of(flanks, is_open);
    }

    const detail::SnapshotIndex& index_;
    detail::Identity who_;
    const Board& board_;
    const Occupancy& occupancy_;
    const detail::ResolvedProfile& profile_;
    const Rules& rules_;
    mutable StepCulprit culprit_;
};

} // namespace

detail::EntryVerdict detail::judge_entry(const StepRules& rules, Cell cell) {
    return Judge{*rules.detail_index(), rules.detail_identity()}.entry(cell);
}

StepRules::StepRules(std::shared_ptr<const detail::SnapshotIndex> index, detail::Identity identity)
    : index_{std::move(index)}, identity_{identity} {}

StepVerdict StepRules::judge_step(const Step& step) const {
    return Judge{*index_, identity_}.step(step);
}

Refusal StepRules::judge_stop(Cell cell) const {
    return Judge{*index_, identity_}.stop(cell);
}

PlaceVerdict StepRules::stop_verdict(Cell cell) const {
    const Judge judge{*index_, identity_};
    return judge.place(cell, judge.stop(cell));
}

PlaceVerdict StepRules::entry_verdict(Cell cell) const {
    const Judge judge{*index_, identity_};
    return judge.place(cell, judge.entry_refusal(cell));
}

std::vector<UnitIndex> StepRules::zone_holders(Cell cell) const {
    std::vector<UnitIndex> holders;
    for (const Cell next : in_zone(cell) ? neighbours_on_board(cell) : Neighbours{}) {
        for (const UnitIndex other : units_met_at(next)) {
            if (relation_to(other) == Relation::enemy && snapshot().unit(other).zoc) {
                holders.push_back(other);
            }
        }
    }
    std::ranges::sort(holders);
    return holders;
}

Neighbours StepRules::neighbours_on_board(Cell cell) const {
    Neighbours inside;
    for (const Cell next : neighbours(scenario().board.grid, cell)) {
        if (scenario().board.bounds().contains(next)) {
            inside.push_back(next);
        }
    }
    return inside;
}

std::span<const Step> StepRules::links_from(Cell cell) const {
    return index_->link_steps_from(cell);
}

std::span<const Step> StepRules::links_into(Cell cell) const {
    return index_->link_steps_into(cell);
}

const Unit* StepRules::unit() const {
    return unit_index() ? &scenario().occupancy.units[identity_.unit] : nullptr;
}

std::optional<UnitIndex> StepRules::unit_index() const {
    return identity_.unit == detail::Identity::nobody ? std::nullopt
                                                      : std::optional{UnitIndex{identity_.unit}};
}

const Profile& StepRules::profile() const {
    return scenario().profiles[identity_.profile];
}

Relation StepRules::relation_to(UnitIndex other) const {
    if (other == unit_index()) {
        return Relation::self;
    }
    return index_->are_allies(identity_, index_->identity_of(static_cast<std::uint32_t>(other)))
               ? Relation::ally
               : Relation::enemy;
}

std::vector<UnitIndex> StepRules::units_met_at(Cell cell) const {
    std::vector<UnitIndex> units = snapshot().units_at(cell);
    std::erase(units, unit_index());
    return units;
}

bool StepRules::sees(UnitIndex other) const {
    return !snapshot().unit(other).hidden || relation_to(other) != Relation::enemy;
}

const Meeting* StepRules::meeting_with(UnitIndex other) const {
    const Allegiance side =
        relation_to(other) == Relation::enemy ? Allegiance::enemy : Allegiance::ally;
    const std::vector<UnitTag> tags = tags_of(scenario(), snapshot().unit(other));
    for (const Meeting& meeting : index_->profile(identity_).meets) {
        if (meeting.side.value_or(side) == side &&
            (meeting.tag.empty() || std::ranges::binary_search(tags, meeting.tag))) {
            return &meeting;
        }
    }
    return nullptr;
}

Body StepRules::body_at(Cell cell) const {
    const std::int32_t size = index_->profile(identity_).size;
    return {scenario().board.grid, cell, unit() == nullptr ? size : unit()->size.value_or(size)};
}

const Transition* StepRules::transition_between(Cell from, Cell to) const {
    const Board& board = scenario().board;
    for (const Transition& each : index_->profile(identity_).transitions) {
        if (fits(each.from, board.terrain_at(from)) && fits(each.to, board.terrain_at(to))) {
            return &each;
        }
    }
    return nullptr;
}

Cost StepRules::terrain_cost(TerrainIndex terrain) const {
    return index_->profile(identity_).cost_of(terrain);
}

Cost StepRules::ground_cost(Cell cell) const {
    return terrain_cost(scenario().board.tiles.terrain(cell));
}

Cost StepRules::edge_cost(EdgeIndex edge) const {
    const Edge& entry = scenario().board.edges[position_of(edge)];
    return index_->profile(identity_).edge_costs[index_->edge_between(entry.from, entry.to)->type];
}

Snapshot StepRules::snapshot() const {
    return {Snapshot::Indexed{}, index_};
}

bool StepRules::in_zone(Cell cell) const {
    return Judge{*index_, identity_}.in_zone(cell);
}

bool StepRules::halts_at(Cell cell) const {
    return rules().zoc == ZoneOfControl::stop && in_zone(cell);
}

const Rules& StepRules::rules() const {
    return index_->profile(identity_).rules;
}

const Scenario& StepRules::scenario() const {
    return index_->scenario();
}

} // namespace rangelab
