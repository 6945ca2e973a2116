#include <rangelab/analysis/explanation.hpp>

#include "obstacles.hpp"
#include "viewpoint.hpp"

#include <fmt/core.h>

namespace rangelab::analysis {
namespace {

Charge ground_charge(const StepRules& rules, Cell cell, Cost cost) {
    const Terrain* terrain = rules.scenario().board.terrain_at(cell);
    return {ChargeKind::terrain, cost, terrain == nullptr ? "void" : terrain->id.text(),
            ground_source(rules, cell)};
}

Charge edge_charge(const StepRules& rules, const Step& step, Cost cost) {
    const EdgeTypeId& type = edge_crossed(rules, step).type;
    const Profile* owner = edge_cost_owner(rules, type);
    return {ChargeKind::edge, cost, "crossing " + type.text(),
            owner == nullptr ? "the edge type's own cost"
                             : fmt::format("{}'s cost for {}", owner->id.text(), type.text())};
}

std::vector<Charge> charges_for(const StepRules& rules, const Step& step) {
    const StepBill bill = rules.judge_step(step).bill;
    std::vector<Charge> charges{ground_charge(rules, step.to, bill.terrain)};
    const auto by_rule = [&](ChargeKind kind, Cost cost, std::string what, std::string_view key) {
        charges.push_back({kind, cost, std::move(what), rule_source(rules, key)});
    };
    if (bill.diagonal > Cost{}) {
        by_rule(ChargeKind::diagonal, bill.diagonal,
                rules.rules().diagonal.alternates() ? "second diagonal" : "diagonal", "diagonal");
    }
    if (bill.allies > Cost{}) {
        by_rule(ChargeKind::ally, bill.allies, name_units(rules, step.to, Relation::ally),
                "ally_cost");
    }
    if (bill.enemies > Cost{}) {
        by_rule(ChargeKind::enemy, bill.enemies, name_units(rules, step.to, Relation::enemy),
                "enemy_cost");
    }
    if (bill.hazards > Cost{}) {
        charges.push_back({ChargeKind::hazard, bill.hazards, "hazard", "the hazard's own cost"});
    }
    if (bill.edge > Cost{}) {
        charges.push_back(edge_charge(rules, step, bill.edge));
    }
    if (bill.link > Cost{}) {
        charges.push_back({ChargeKind::link, bill.link, "link from " + to_string(step.from),
                           "the link's own cost"});
    }
    if (bill.climb > Cost{}) {
        by_rule(ChargeKind::climb, bill.climb, "climbing " + name_levels(rules, step),
                "climb_cost");
    }
    if (bill.toll > Cost{}) {
        by_rule(ChargeKind::toll, bill.toll, "leaving a zone of control", "zoc_cost");
    }
    return charges;
}

} // namespace

std::vector<BilledStep> bill_for(const StepRules& rules, const Route& route) {
    std::vector<BilledStep> bill;
    for (std::size_t position = 1; position < route.steps.size(); ++position) {
        const RouteStep& arrival = route.steps[position];
        bill.push_back({arrival.cell, charges_for(rules, route.step_into(position)), arrival.cost});
    }
    return bill;
}

} // namespace rangelab::analysis
