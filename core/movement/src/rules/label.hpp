#pragma once

#include <rangelab/movement/route.hpp>

#include <algorithm>
#include <vector>

namespace rangelab::detail {

enum class LabelIndex : std::uint32_t { none = 0xFFFF'FFFF };

/// Each diagonal parity, with the move going on or ended.
inline constexpr std::size_t states_a_cell = 4;

/// Of equally cheap arrivals, a cell reports the one for which this is least.
constexpr std::size_t state_of(const RouteStep& arrival) {
    return (arrival.ended ? 2 : 0) + static_cast<std::size_t>(arrival.parity);
}

/// One search state. A cell can have several: for each turn, `states_a_cell`.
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
