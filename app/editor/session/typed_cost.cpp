#include "editor/session/typed_cost.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/importers/csv.hpp>

#include <algorithm>

namespace rangelab::editor {

Cost within_limits(Cost cost, CostLimits limits) {
    if (cost < limits.least || (!cost.is_finite() && !limits.may_block)) {
        throw Error{limits.least == ground_limits.least
                        ? "expected a number above 0"
                        : "expected a number from " + to_string(limits.least)};
    }
    return cost;
}

Cost read_typed_cost(std::string typed, CostLimits limits) {
    std::erase(typed, ' ');
    std::ranges::replace(typed, ',', '.');
    return within_limits(importers::means_blocked(typed) ? Cost::blocked() : Cost::parse(typed),
                         limits);
}

} // namespace rangelab::editor
