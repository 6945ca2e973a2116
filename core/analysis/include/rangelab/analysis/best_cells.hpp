#pragma once

#include <rangelab/analysis/threat.hpp>

#include <vector>

namespace rangelab::analysis {

/// score = targets × enemies in reach − danger × threatening units − cost × points spent.
struct ScoreWeights {
    double targets = 3;
    double danger = 2;
    double cost = 0.25;

    friend bool operator==(const ScoreWeights&, const ScoreWeights&) = default;
};

struct ScoredCell {
    Cell cell{};
    double score = 0;
    std::size_t targets = 0; ///< Enemies that can be struck from the cell.
    std::size_t danger = 0;  ///< Units that threaten any part of the mover there.
    Cost cost{};
};

/// This turn's stopping cells, the best first; ties go to the cheaper cell, then row by row.
/// `danger` is usually `threat_to(mover)`.
std::vector<ScoredCell> best_cells(const Mover& mover, const RangeField& range,
                                   const ThreatMap& danger, const ScoreWeights& weights);

} // namespace rangelab::analysis
