#pragma once

#include "fit/problem.hpp"

#include <set>

namespace rangelab::analysis::fitting {

using Expectations = std::set<ExpectationPlace>;

enum class Wanted : std::uint8_t { nearest_point, any_point };

struct SearchResult {
    std::optional<Box> point{}; ///< At which every clause holds.
    Expectations culprits{};    ///< With no point, those that ruled out all that was searched.
    bool is_complete = true;
};

/// Branch and bound, depth first, with the half that is nearer today's values before the other.
/// The references must outlive the task.
base::Task<SearchResult> search(Problem& problem, std::vector<ClauseIndex> clauses, Wanted wanted,
                                const std::function<bool()>& has_had_enough);

/// Shrinks `culprits`, which cannot hold together, to the fewest of all expectations that cannot.
base::Task<SearchResult> smallest_conflict(Problem& problem, Expectations culprits,
                                           const std::function<bool()>& has_had_enough);

} // namespace rangelab::analysis::fitting
