#pragma once

#include <rangelab/movement/route.hpp>

#include <algorithm>
#include <vector>

namespace rangelab::detail {

enum class LabelIndex : std::uint32_t { none = 0xFFFF'FFFF };

/// One search state. A cell can have several: one for each diagonal parity and turn.
struct Label {
    RouteStep arrival;
    LabelIndex previous = LabelIndex::none;
    bool may_stop = false;
};

/// The chain of predecessors that ends in `last`.
inline Route route_along(const std::vector<Label>& labels, const Label& last) {
    Route route{{last.arrival}};
    for (LabelIndex index = last.previous; index != LabelIndex::none;) {
        const Label& label = labels[static_cast<std::size_t>(index)];
        route.steps.push_back(label.arrival);
        index = label.previous;
    }
    std::ranges::reverse(route.steps);
    return route;
}

} // namespace rangelab::detail
