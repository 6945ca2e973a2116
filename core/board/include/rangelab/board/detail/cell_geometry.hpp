#pragma once

#include <rangelab/board/detail/hex.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

/// Between cells and points, on every grid. Every function is O(1).
namespace rangelab::detail {

/// A place measured in columns and rows. The centre of a square cell is its coordinates plus a
/// half; that of a hex in a shifted row or column lies another half along the line.
struct GridPoint {
    double x = 0;
    double y = 0;
};

/// How far apart columns are, and rows, if the centres of cells that share a side are 1 apart.
constexpr GridPoint pitch_of(Grid grid) {
    constexpr double hex_line_pitch = 1.5 * std::numbers::inv_sqrt3;
    if (!is_hex(grid)) {
        return {1, 1};
    }
    return shifts_rows(grid) ? GridPoint{1, hex_line_pitch} : GridPoint{hex_line_pitch, 1};
}

/// Whether the cell is a hex in a row that sits half a cell right, or a column half a cell lower.
constexpr bool is_shifted(Grid grid, Cell cell) {
    const bool shifts_odd = grid == Grid::hex_odd_r || grid == Grid::hex_odd_q;
    return is_hex(grid) && ((shifts_rows(grid) ? cell.y : cell.x) % 2 != 0) == shifts_odd;
}

constexpr GridPoint centre_of(Grid grid, Cell cell) {
    GridPoint centre{cell.x + 0.5, cell.y + 0.5};
    (shifts_rows(grid) ? centre.x : centre.y) += is_shifted(grid, cell) ? 0.5 : 0;
    return centre;
}

/// The cell that holds the point. A point far past the limits, or one that is not a number, gives
/// a cell that is off every board.
inline Cell cell_holding(Grid grid, GridPoint point) {
    const auto whole = [](double coordinate) {
        constexpr double remote = 1e8; // Sums of such coordinates still fit.
        return static_cast<std::int32_t>(
            std::isnan(coordinate) ? remote : std::floor(std::clamp(coordinate, -remote, remote)));
    };
    Cell nearest{whole(point.x), whole(point.y)};
    if (is_hex(grid)) {
        // A hex holds the points nearest to its centre, and the guess is at most one step off.
        const auto distance_to = [&, pitch = pitch_of(grid)](Cell cell) {
            const GridPoint centre = centre_of(grid, cell);
            return std::hypot((centre.x - point.x) * pitch.x, (centre.y - point.y) * pitch.y);
        };
        for (const Cell cell : neighbours(grid, nearest)) {
            nearest = distance_to(cell) < distance_to(nearest) ? cell : nearest;
        }
    }
    return nearest;
}

} // namespace rangelab::detail
