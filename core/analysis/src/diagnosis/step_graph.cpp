#include "step_graph.hpp"

#include <rangelab/analysis/what_if.hpp>
#include <rangelab/edits/reshape.hpp>

#include <utility>

namespace rangelab::analysis {

Listing listing_of(std::vector<CellMap<ListedCell>::Entry> cells) {
    CellRect extent;
    for (const auto& entry : cells) {
        if (!extent.contains(entry.first)) {
            extent = extent.united({entry.first, 1, 1});
        }
    }
    return {CellMap<ListedCell>{std::move(cells)}, extent};
}

StepGraph::StepGraph(Mover mover, StepFaults faults)
    : mover_{std::move(mover)}, faults_{faults}, last_step_{mover_.step_rules.rules().last_step},
      other_parity_{mover_.step_rules} {
    if (faults.wrong_parity != StepFaults::WrongParity::nowhere) {
        other_parity_ =
            with_change(mover_, edits::SetGrid{edits::with_other_parity(mover_.body().grid)})
                .step_rules;
    }
    node_at(mover_.start);
}

std::size_t StepGraph::node_at(Cell cell) {
    const auto [entry, is_new] = numbers_.try_emplace(cell, nodes_.size());
    if (is_new) {
        const bool may_stop = nodes_.empty() || mover_.step_rules.judge_stop(cell) == Refusal::none;
        nodes_.push_back({cell, may_stop});
    }
    return entry->second;
}

const StepRules& StepGraph::rules_from(Cell cell) const {
    using enum StepFaults::WrongParity;
    const Grid grid = mover_.body().grid;
    const std::int32_t line = grid == Grid::hex_odd_r || grid == Grid::hex_even_r ? cell.y : cell.x;
    const StepFaults::WrongParity wrong = faults_.wrong_parity;
    const bool is_wrong =
        line % 2 == 0 ? wrong == even : wrong == odd || (wrong == negative_odd && line < 0);
    return is_wrong ? other_parity_ : mover_.step_rules;
}

StepGraph::Arc StepGraph::arc_for(const StepRules& rules, const Step& step) {
    using enum StepFaults::Payment;
    StepVerdict verdict = rules.judge_step(step);
    const bool into_wall = faults_.payment == left_unchecked && verdict.refusal == Refusal::terrain;
    if (!verdict.allowed() && !into_wall) {
        return {};
    }
    const bool is_diagonal = !step.link && !share_side(rules.snapshot().grid(), step.from, step.to);
    StepBill& bill = verdict.bill;
    const Transition* transition =
        step.link ? nullptr : rules.transition_between(step.from, step.to);
    if (faults_.payment != entered && (into_wall || transition == nullptr || !transition->cost)) {
        bill.terrain = rules.ground_cost(step.from);
        if (is_diagonal) {
            bill.diagonal = rules.rules().diagonal_price(bill.terrain) - bill.terrain;
        }
    }
    Arc arc{.to = node_at(step.to), .price = bill.total(), .ends_move = verdict.ends_move()};
    if (is_diagonal && rules.rules().diagonal.alternates()) {
        arc.dear_extra = faults_.multiplies_dear_diagonal ? bill.terrain : Cost::points(1);
    }
    return arc;
}

const std::vector<StepGraph::Arc>& StepGraph::arcs_from(std::size_t node) {
    Node& from = nodes_[node];
    if (from.arcs.empty()) {
        const StepRules& rules = rules_from(from.cell);
        const Snapshot snapshot = rules.snapshot();
        for (const Cell next : neighbours(snapshot.grid(), from.cell)) {
            from.arcs.push_back(arc_for(rules, {.from = from.cell, .to = next}));
        }
        for (const Step& link : snapshot.links_from(from.cell)) {
            from.arcs.push_back(arc_for(rules, link));
        }
    }
    return from.arcs;
}

Footing StepGraph::after(const Footing& from, const Arc& arc) {
    Footing to{arc.to, from.turn, from.spent + arc.price, from.parity, arc.ends_move};
    if (arc.dear_extra > Cost{}) {
        const bool is_dear = from.parity == DiagonalParity::odd;
        to.spent += is_dear ? arc.dear_extra : Cost{};
        to.parity = is_dear ? DiagonalParity::even : DiagonalParity::odd;
    }
    return to;
}

bool StepGraph::affords(const Footing& from, const Footing& to) const {
    const Cost points = budget(from.turn);
    if (last_step_ == LastStep::any) {
        return from.spent < points;
    }
    const bool is_fresh = from.spent == Cost{} && (from.turn != Turn{} || mover_.spent == Cost{});
    return to.spent <= points || (last_step_ == LastStep::first && is_fresh && points > Cost{});
}

ListedCell StepGraph::listed(const Footing& footing) const {
    const Cost points = budget(footing.turn);
    return {.cost = footing.spent,
            .left = footing.ended ? Cost{} : points - footing.spent,
            .budget = points,
            .turn = footing.turn,
            .may_stop = may_stop(footing.node),
            .is_start = footing.node == 0};
}

} // namespace rangelab::analysis
