#pragma once

#include "render/layout.hpp"

#include <vector>

namespace rangelab::editor {

/// The sides that a drag traces. It runs from corner to corner, so a shaky hand draws no spurs and
/// a fast one leaves no gaps. Going back over it takes sides away again.
class EdgeStroke {
public:
    /// Starts on the side nearest to the point.
    EdgeStroke(Grid grid, render::WorldPoint start);

    /// O(sides added or taken away).
    void extend_to(render::WorldPoint pointer);

    /// Never empty. All are seen from the same bank: that on which the stroke started.
    const std::vector<render::Side>& sides() const { return sides_; }

private:
    /// The corner where a side of the stroke ends.
    render::WorldPoint far_end(render::Side side) const;
    render::Side best_side_from(render::WorldPoint corner, render::WorldPoint pointer) const;

    Grid grid_;
    std::vector<render::Side> sides_;
    bool clockwise_ = true; ///< Whether it runs clockwise round each side's `from` cell.
};

} // namespace rangelab::editor
