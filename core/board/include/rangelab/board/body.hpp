#pragma once

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/grid.hpp>

#include <vector>

namespace rangelab {

/// The cells that a unit covers: on squares, the `size` × `size` whose top-left one is `at`; on
/// hexes, those within `size` − 1 of `at`. Each function is O(1), or O(cells) where it lists them.
struct Body {
    Grid grid = Grid::square4;
    Cell at{};
    std::int32_t size = 1;

    constexpr Body moved_to(Cell cell) const { return {grid, cell, size}; }

    /// The smallest rectangle that holds it.
    constexpr CellRect bounds() const {
        return is_hex(grid) ? CellRect{at, 1, 1}.grown(size - 1) : CellRect{at, size, size};
    }
    constexpr bool lies_within(CellRect board) const {
        return board.contains(bounds().origin) && board.contains(bounds().last());
    }
    /// The grid distance from its nearest part: 0 under it, 1 in its zone of control.
    std::int32_t distance_to(Cell cell) const;
    /// Between the nearest parts of the two.
    std::int32_t distance_to(const Body& other) const;
    bool covers(Cell cell) const { return distance_to(cell) == 0; }

    /// Where the part on `cell` goes when the body moves to `to`.
    constexpr Cell carry(Cell cell, Cell to) const {
        if (!is_hex(grid)) {
            return {cell.x + to.x - at.x, cell.y + to.y - at.y};
        }
        const detail::Axial part = detail::to_axial(grid, cell);
        const detail::Axial before = detail::to_axial(grid, at);
        const detail::Axial after = detail::to_axial(grid, to);
        return detail::from_axial(grid, {part.q + after.q - before.q, part.r + after.r - before.r});
    }

    /// Row by row.
    std::vector<Cell> cells() const;

    friend constexpr bool operator==(const Body&, const Body&) = default;
};

} // namespace rangelab
