#pragma once

#include <rangelab/movement/route.hpp>

#include <vector>

namespace rangelab::detail {

enum class LabelIndex : std::uint32_t { none = 0xFFFF'FFFF };

/// One search state. A cell can have several: one for each diagonal parity and turn.
struct Label {
    RouteStep arrival;
    LabelIndex previous = LabelIndex::none;
    bool may_stop = false;
};

/// What the general kernel finds.
struct LabelStore {
    std::vector<Label> labels;            ///< The start first.
    std::vector<LabelIndex> best_by_cell; ///< The label that each cell reports, row by row.
    CellRect bounds;
    Cost budget;

    const Label& operator[](LabelIndex index) const {
        return labels[static_cast<std::size_t>(index)];
    }
    /// The label that `cell` reports, or null.
    const Label* find(Cell cell) const;
};

/// The chain of predecessors that ends in `last`.
Route route_along(const std::vector<Label>& labels, const Label& last);

} // namespace rangelab::detail
