#pragma once

#include "render/geometry.hpp"

#include <rangelab/board/grid.hpp>

#include <span>

/// Where the cells of each grid lie on the map's plane. Every function is O(1).
namespace rangelab::render {

/// The square cell 3,4 spans 3..4 by 4..5, so its centre is 3.5, 4.5.
WorldPoint cell_centre(Grid grid, Cell cell);
/// The cell that holds the point, on the board or not.
Cell cell_at(Grid grid, WorldPoint point);

/// The four or six corners of any cell, as offsets from its centre, clockwise. Side `i` runs from
/// corner `i` to the next.
std::span<const WorldPoint> corner_offsets(Grid grid);
/// The cell on the other side of side `side`.
Cell cell_across(Grid grid, Cell cell, std::size_t side);

/// The border between two cells, seen from the first.
struct Side {
    Cell from;
    Cell to;

    friend constexpr bool operator==(Side, Side) = default;
};

struct WorldSegment {
    WorldPoint start;
    WorldPoint end;
};

/// The two cells must share a side. The segment runs clockwise round `side.from`.
WorldSegment segment_of(Grid grid, Side side);
/// The side closest to the point, seen from the cell that holds the point.
Side nearest_side(Grid grid, WorldPoint point);

/// From one column's centres to the next one's, and likewise for rows.
WorldPoint cell_pitch(Grid grid);
/// The smallest box that holds all of the cells.
WorldBox extent_of(Grid grid, CellRect cells);
/// A rectangle that holds every cell that touches the box.
CellRect cells_touching(Grid grid, WorldBox box);

} // namespace rangelab::render
