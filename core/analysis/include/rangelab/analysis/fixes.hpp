#pragma once

#include <rangelab/analysis/explanation.hpp>
#include <rangelab/analysis/what_if.hpp>

#include <vector>

namespace rangelab::analysis {

/// A single change that was tried and made the cell reachable.
struct Fix {
    Change change;
    Cost cost{}; ///< Of reaching the cell afterwards.
};

/// Fixes for what `explain` found, the most modest first; none for a reachable cell. Each candidate
/// costs a search.
base::Task<std::vector<Fix>> find_fixes(Mover mover, RangeField range, Explanation explanation,
                                        std::stop_token cancel = {});

} // namespace rangelab::analysis
