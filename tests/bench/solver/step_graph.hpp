#pragma once

#include <rangelab/movement/step_rules.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace rangelab::bench {

/// A cell's position, row by row, in the board grown by one cell all round.
using Node = std::uint32_t;
/// A cost as a count of `StepGraph::quantum`.
using Weight = std::uint32_t;

inline constexpr Weight no_weight = 0x7FFF'FFFF;

/// Every legal step of one team, priced beforehand, for the searches that know nothing of rules.
struct StepGraph {
    struct Arc {
        Node to = 0;
        Weight weight = 0;
    };

    explicit StepGraph(const StepRules& rules);

    std::size_t node_count() const { return frame.area(); }
    Node node_of(Cell cell) const { return static_cast<Node>(frame.index_of(cell)); }
    Cell cell_of(Node node) const {
        const auto width = static_cast<Node>(frame.width);
        return {frame.origin.x + static_cast<std::int32_t>(node % width),
                frame.origin.y + static_cast<std::int32_t>(node / width)};
    }
    Weight weight_of(Cost cost) const {
        return static_cast<Weight>(std::min<std::int64_t>(cost.ticks() / quantum, no_weight - 1));
    }
    std::span<const Arc> arcs_from(Node node) const {
        return {arcs.data() + first_arc[node], arcs.data() + first_arc[node + 1]};
    }

    StepRules rules;
    CellRect frame;
    std::int64_t quantum = 0; ///< Ticks.
    std::vector<std::uint32_t> first_arc;
    std::vector<Arc> arcs;
    std::vector<std::uint8_t> may_stop;
};

} // namespace rangelab::bench
