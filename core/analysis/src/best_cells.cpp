#include <rangelab/analysis/best_cells.hpp>

#include <rangelab/analysis/attack.hpp>

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace rangelab::analysis {

std::vector<ScoredCell> best_cells(const Mover& mover, const RangeField& range,
                                   const ThreatMap& danger, const ScoreWeights& weights) {
    std::unordered_map<Cell, std::size_t> targets_from;
    const Snapshot snapshot = mover.step_rules.snapshot();
    for (const Target& target : attack_field(mover, range).targets) {
        const Body body = snapshot.body(*snapshot.find_unit(target.unit));
        for (const Cell position : firing_positions(mover, range, body)) {
            ++targets_from[position];
        }
    }
    std::vector<ScoredCell> cells;
    for (const Cell cell : stopping_cells(range)) {
        const auto targets = targets_from.find(cell);
        ScoredCell scored{.cell = cell,
                          .targets = targets == targets_from.end() ? 0 : targets->second,
                          .danger = danger.count_on(mover.step_rules.body_at(cell)),
                          .cost = range.at(cell)->cost};
        scored.score = weights.targets * static_cast<double>(scored.targets) -
                       weights.danger * static_cast<double>(scored.danger) -
                       weights.cost * scored.cost.to_double();
        cells.push_back(scored);
    }
    std::ranges::sort(cells, [](const ScoredCell& a, const ScoredCell& b) {
        return std::tie(b.score, a.cost, a.cell) < std::tie(a.score, b.cost, b.cell);
    });
    return cells;
}

} // namespace rangelab::analysis
