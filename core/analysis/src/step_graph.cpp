#include "step_graph.hpp"

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace rangelab::analysis {
namespace {

constexpr std::size_t largest_pocket = 2048; // Cells.

detail::CellMultimap<Step> index_link_arrivals(const std::vector<Link>& links) {
    std::vector<std::pair<Cell, Step>> arrivals;
    for (std::uint32_t position = 0; position < links.size(); ++position) {
        const Link& link = links[position];
        arrivals.emplace_back(link.to, Step{link.from, link.to, LinkIndex{position}});
        if (link.two_way) {
            arrivals.emplace_back(link.from, Step{link.to, link.from, LinkIndex{position}});
        }
    }
    return detail::CellMultimap<Step>{arrivals};
}

} // namespace

StepGraph::StepGraph(const Mover& mover)
    : mover_{&mover}, link_arrivals_{index_link_arrivals(mover.step_rules.scenario().board.links)} {
}

Refusal StepGraph::refusal_of(const Step& step) const {
    const StepRules& rules = mover_->step_rules;
    const Refusal refusal = rules.judge_step(step).refusal;
    const bool halted =
        refusal == Refusal::none && step.from != mover_->start && rules.halts_at(step.from);
    return halted ? Refusal::zone : refusal;
}

Cost StepGraph::budget_for_last_step(Cell cell, const std::function<Cost(Cell)>& cost_of) const {
    Cost least = Cost::unlimited();
    for_each_step_into(cell, [&](const Step& step) {
        if (refusal_of(step) == Refusal::none) {
            least = std::min(least, cost_of(step.from) + Cost::from_ticks(1));
        }
    });
    return least;
}

bool StepGraph::in_sealed_pocket(Cell cell) const {
    std::vector<Cell> pocket{cell};
    std::unordered_set<Cell> seen{cell};
    for (std::size_t next = 0; next < pocket.size(); ++next) {
        if (pocket[next] == mover_->start || pocket.size() > largest_pocket) {
            return false;
        }
        for_each_step_into(pocket[next], [&](const Step& step) {
            if (!seen.contains(step.from) && refusal_of(step) == Refusal::none) {
                seen.insert(step.from);
                pocket.push_back(step.from);
            }
        });
    }
    return true;
}

} // namespace rangelab::analysis
