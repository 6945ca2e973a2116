#include "bench/solver/step_graph.hpp"

#include <numeric>

namespace rangelab::bench {

StepGraph::StepGraph(const StepRules& team_rules)
    : rules{team_rules}, frame{rules.scenario().board.bounds().grown(1)} {
    const auto add = [&](const Step& step) {
        if (const StepVerdict verdict = rules.judge_step(step); verdict.allowed()) {
            const std::int64_t ticks = verdict.bill.total().ticks();
            arcs.push_back({node_of(step.to), static_cast<Weight>(ticks)});
            quantum = std::gcd(quantum, ticks);
        }
    };
    for (const Cell cell : frame) {
        first_arc.push_back(static_cast<std::uint32_t>(arcs.size()));
        may_stop.push_back(rules.judge_stop(cell) == Refusal::none ? 1 : 0);
        rules.for_each_step_from(cell, add);
    }
    first_arc.push_back(static_cast<std::uint32_t>(arcs.size()));
    for (Arc& arc : arcs) {
        arc.weight /= static_cast<Weight>(quantum);
    }
}

} // namespace rangelab::bench
