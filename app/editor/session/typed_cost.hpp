#pragma once

#include <rangelab/board/cost.hpp>

#include <string>

namespace rangelab::editor {

struct CostLimits {
    Cost least{};
    bool may_block = true;
};

inline constexpr CostLimits move_limits{.may_block = false};
inline constexpr CostLimits ground_limits{.least = Cost::from_ticks(1)};

/// Returns the cost, or throws an `Error` that says what it should have been.
Cost within_limits(Cost cost, CostLimits limits);
/// A number with a decimal point or comma, or any way of writing "blocked". Throws `Error`.
Cost read_typed_cost(std::string typed, CostLimits limits);

} // namespace rangelab::editor
