#include <rangelab/analysis/explanation.hpp>

#include "obstacles.hpp"
#include "sources.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::analysis {
namespace {

/// Itemises one legal step.
class StepBiller {
public:
    StepBiller(const StepRules& rules, const Step& step, Vocabulary vocabulary)
        : rules_{&rules}, vocabulary_{vocabulary}, step_{step}, verdict_{rules.judge_step(step)},
          to_{verdict_.priced_part}, from_{rules.body_at(step.to).carry(to_, step.from)} {}

    std::vector<Charge> charges() && {
        const StepBill& bill = verdict_.bill;
        add_ground();
        add_diagonal();
        add_units(ChargeKind::ally, bill.allies, Relation::ally, "ally_cost");
        add_units(ChargeKind::enemy, bill.enemies, Relation::enemy, "enemy_cost");
        if (bill.hazards > Cost{}) {
            add(ChargeKind::hazard, bill.hazards, "hazard", stacked("the hazard's own cost"));
        }
        add_edge();
        if (bill.link > Cost{}) {
            add(ChargeKind::link, bill.link, "link from " + to_string(from_),
                "the link's own cost");
        }
        add_by_rule(ChargeKind::climb, bill.climb, "climbing " + name_levels(*rules_, from_, to_),
                    "climb_cost");
        add_by_rule(ChargeKind::drop, bill.drop, "dropping " + name_levels(*rules_, from_, to_),
                    "drop_cost");
        add_by_rule(ChargeKind::toll, bill.toll, "leaving a zone of control", "zoc_cost");
        if (verdict_.ends_move()) {
            add(ChargeKind::ending, {}, "the move ends", ending_source());
        }
        return std::move(charges_);
    }

private:
    void add(ChargeKind kind, Cost cost, std::string what, std::string source) {
        charges_.push_back({kind, cost, std::move(what), std::move(source)});
    }
    void add_by_rule(ChargeKind kind, Cost cost, std::string what, std::string_view key) {
        if (cost > Cost{}) {
            add(kind, cost, std::move(what), rule_source(*rules_, key, vocabulary_));
        }
    }
    std::string stacked(const std::string& source) const {
        return rules_->rules().stacking == Stacking::add
                   ? source
                   : fmt::format("{}, under {}", source,
                                 rule_source(*rules_, "stacking", vocabulary_));
    }

    void add_ground() {
        const Transition* transition =
            step_.link ? nullptr : rules_->transition_between(from_, to_);
        add(ChargeKind::terrain, verdict_.bill.terrain,
            name_ground(*rules_, to_) + (to_ == step_.to ? "" : " at " + to_string(to_)),
            transition != nullptr && transition->cost
                ? transition_source(*rules_, *transition, vocabulary_)
                : ground_source(*rules_, to_, vocabulary_));
    }

    void add_diagonal() {
        const Rules& rules = rules_->rules();
        add_by_rule(ChargeKind::diagonal, verdict_.bill.diagonal,
                    rules.diagonal.alternates()                   ? "second diagonal"
                    : rules.diagonal_round == DiagonalRound::down ? "diagonal, rounded down"
                                                                  : "diagonal",
                    "diagonal");
    }

    /// The dearest of the units stands for them all.
    void add_units(ChargeKind kind, Cost cost, Relation relation, std::string_view key) {
        if (cost == Cost{}) {
            return;
        }
        const Cost usual =
            relation == Relation::ally ? rules_->rules().ally_cost : rules_->rules().enemy_cost;
        const auto price_of = [&](UnitIndex unit) {
            const Meeting* meeting = rules_->meeting_with(unit);
            return meeting == nullptr ? usual : meeting->cost.value_or(usual);
        };
        std::vector<UnitIndex> met = rules_->units_met_at(step_.to);
        std::erase_if(met, [&](UnitIndex unit) { return rules_->relation_to(unit) != relation; });
        const UnitIndex dearest = std::ranges::max(met, {}, price_of);
        const Meeting* meeting = rules_->meeting_with(dearest);
        add(kind, cost, name_unit(*rules_, dearest, met.size()),
            stacked(meeting != nullptr && meeting->cost
                        ? meeting_source(*rules_, *meeting, vocabulary_)
                        : rule_source(*rules_, key, vocabulary_)));
    }

    void add_edge() {
        const Snapshot snapshot = rules_->snapshot();
        const std::optional<EdgeIndex> edge = snapshot.edge_between(from_, to_);
        if (!edge || verdict_.bill.edge == Cost{}) {
            return;
        }
        const EdgeTypeId& type = snapshot.edge(*edge).type;
        const Profile* owner =
            detail::inherited(lineage_of(*rules_), &Profile::edge_costs, type).owner;
        add(ChargeKind::edge, verdict_.bill.edge, "crossing " + type.text(),
            owner == nullptr ? "the edge type's own cost"
                             : fmt::format("{}'s cost for {}", owner->id.text(), type.text()));
    }

    std::string ending_source() const {
        const StepCulprit& culprit = verdict_.culprit;
        if (verdict_.ending == Ending::transition) {
            return transition_source(
                *rules_, *rules_->transition_between(culprit.from, culprit.cell), vocabulary_);
        }
        if (culprit.edge) {
            return "the edge type " + rules_->snapshot().edge(*culprit.edge).type.text();
        }
        return verdict_.ending == Ending::hazard ? "the hazard at " + to_string(culprit.cell)
                                                 : rule_source(*rules_, "zoc", vocabulary_);
    }

    const StepRules* rules_;
    Vocabulary vocabulary_;
    Step step_;
    StepVerdict verdict_;
    Cell to_; ///< The step of the part whose ground is paid for.
    Cell from_;
    std::vector<Charge> charges_;
};

std::vector<Charge> charges_for(const StepRules& rules, const Step& step) {
    std::vector<Charge> charges = StepBiller{rules, step, Vocabulary::file}.charges();
    std::vector<Charge> plain = StepBiller{rules, step, Vocabulary::plain}.charges();
    for (std::size_t position = 0; position < charges.size(); ++position) {
        charges[position].plain_source = std::move(plain[position].source);
    }
    return charges;
}

} // namespace

std::vector<BilledStep> bill_for(const StepRules& rules, const Route& route) {
    std::vector<BilledStep> bill;
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        const RouteStep& arrival = route.steps[position];
        bill.push_back({arrival.cell, charges_for(rules, route.step_into(position)), arrival.cost,
                        arrival.turn});
    }
    return bill;
}

} // namespace rangelab::analysis
