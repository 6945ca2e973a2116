#pragma once

#include <ostream>
#include <string_view>

namespace rangelab::bench {

/// Registers CASE/CONTESTANT for every pair. Each first checks its answers against the textbook's,
/// and throws `Error` if they differ.
void register_solver_benchmarks();

/// Registers what keeping planes costs: a first query, a stroke, and a query on the largest board.
void register_plane_benchmarks();

/// Registers fitting costs to a game's expectations, with and without an answer, and finding slack.
void register_fit_benchmarks();

/// Registers single queries and analyses at the limits, and deriving one snapshot from another.
void register_scale_benchmarks();

/// Prints one JSON object of case name to textbook time ÷ Rangelab's, for the cases whose names
/// hold `filter`. Throws `Error` if the two disagree on any.
void print_ratios(std::ostream& out, std::string_view filter);

} // namespace rangelab::bench
