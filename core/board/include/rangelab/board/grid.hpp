#pragma once

#include <rangelab/board/cell.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace rangelab {

/// How cells touch. In `hex_odd_r` odd rows sit half a cell to the right; in `hex_odd_q` odd
/// columns sit half a cell lower. Parity is that of the map's own coordinates.
enum class Grid : std::uint8_t { square4, square8, hex_odd_r, hex_even_r, hex_odd_q, hex_even_q };

constexpr bool is_hex(Grid grid) {
    return grid != Grid::square4 && grid != Grid::square8;
}

/// Up to eight cells, held by value.
class Neighbours {
public:
    constexpr void push_back(Cell cell) { cells_[size_++] = cell; }
    constexpr std::size_t size() const { return size_; }
    constexpr Cell operator[](std::size_t index) const { return cells_[index]; }
    constexpr const Cell* begin() const { return cells_.data(); }
    constexpr const Cell* end() const { return cells_.data() + size_; }

private:
    std::array<Cell, 8> cells_{};
    std::size_t size_ = 0;
};

/// The cells one step away, on the board or not. The order is fixed and breaks ties between equally
/// cheap routes. Opposite directions are adjacent in it: direction `i ^ 1` undoes direction `i`.
Neighbours neighbours(Grid grid, Cell cell);

/// Steps between two cells on open ground: Manhattan, Chebyshev or hex distance. O(1).
std::int32_t grid_distance(Grid grid, Cell a, Cell b);

/// Whether an edge can lie between the two cells: they are neighbours, and not diagonal ones.
bool share_side(Grid grid, Cell a, Cell b);

} // namespace rangelab
