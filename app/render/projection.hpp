#pragma once

#include "render/layout.hpp"

#include <memory>
#include <vector>

namespace rangelab::render {

/// How far above the map's plane each cell is drawn, in cell widths.
struct Relief {
    CellRect bounds;
    std::vector<float> lifts;  ///< Row by row.
    std::vector<float> levels; ///< The different lifts, 0 among them, highest first.
};

/// How the map's plane is turned and squashed on its way to a picture, as for an isometric level.
/// It keeps areas, so the zoom stays the measure for whatever stands on a cell. The default looks
/// straight down.
struct Projection {
    WorldPoint across{1, 0}; ///< What becomes of a step along x.
    WorldPoint down{0, 1};
    std::shared_ptr<const Relief> relief{}; ///< Null for level ground.

    WorldPoint apply(WorldPoint point) const {
        return {across.x * point.x + down.x * point.y, across.y * point.x + down.y * point.y};
    }
    WorldPoint undo(WorldPoint point) const {
        return {down.y * point.x - down.x * point.y, across.x * point.y - across.y * point.x};
    }
    /// Whether rows run level and columns straight down.
    bool is_upright() const { return across.y == 0 && down.x == 0; }
    float lift(Cell cell) const {
        return relief && relief->bounds.contains(cell)
                   ? relief->lifts[relief->bounds.index_of(cell)]
                   : 0;
    }
    /// A box that holds the cells once they are projected, at any of their lifts.
    WorldBox extent_of(Grid grid, CellRect cells) const;

    friend bool operator==(const Projection&, const Projection&) = default;
};

} // namespace rangelab::render
