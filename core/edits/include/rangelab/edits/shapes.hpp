#pragma once

#include <rangelab/board/cell_set.hpp>

#include <rangelab/board/grid.hpp>

#include <vector>

/// The cells that each drawing tool covers. They may reach past the board.
namespace rangelab::edits {

struct Brush {
    static constexpr std::int32_t largest = 32;

    std::int32_t size = 1; ///< Cells across.
    bool round = false;    ///< On hex grids a brush is always a hexagon.

    friend bool operator==(Brush, Brush) = default;
};

/// An even size has its extra cells to the right and below.
CellSet footprint(Grid grid, Cell centre, Brush brush);

/// The straightest walk between two cells, both included. Each cell is a grid neighbour of the one
/// before, so a road drawn with it can be walked.
std::vector<Cell> line_between(Grid grid, Cell from, Cell to);

/// The brush drawn along that line.
CellSet stroke(Grid grid, Cell from, Cell to, Brush brush);

/// The filled ellipse in the box that has these two corners. O(area of the box).
CellSet ellipse(Grid grid, Cell corner, Cell opposite);

/// The cells of a shape that touch its outside, even at a corner: a wall with no gap on any grid.
CellSet outline(Grid grid, const CellSet& shape);

/// The middle cell of a rectangle, or the one to the left of and above its middle.
constexpr Cell middle_of(CellRect rect) {
    return {rect.origin.x + (rect.width - 1) / 2, rect.origin.y + (rect.height - 1) / 2};
}

} // namespace rangelab::edits
