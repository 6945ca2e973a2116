#pragma once

#include <rangelab/board/grid.hpp>

namespace rangelab::detail {

/// Hex coordinates without parity: the six neighbours are ±(1,0), ±(0,1) and ±(1,-1) everywhere.
struct Axial {
    std::int32_t q = 0;
    std::int32_t r = 0;

    friend constexpr bool operator==(Axial, Axial) = default;
};

/// Whether rows are the shifted lines, which makes the hexes pointy-topped.
constexpr bool shifts_rows(Grid grid) {
    return grid == Grid::hex_odd_r || grid == Grid::hex_even_r;
}

/// Whole cells by which row or column `line` has drifted in axial coordinates.
constexpr std::int32_t axial_drift(Grid grid, std::int32_t line) {
    const bool shifts_even = grid == Grid::hex_even_r || grid == Grid::hex_even_q;
    return (line + (shifts_even ? 1 : 0)) >> 1; // The shift rounds negative lines down too.
}

constexpr Axial to_axial(Grid hex_grid, Cell cell) {
    return shifts_rows(hex_grid) ? Axial{cell.x - axial_drift(hex_grid, cell.y), cell.y}
                                 : Axial{cell.x, cell.y - axial_drift(hex_grid, cell.x)};
}

constexpr Cell from_axial(Grid hex_grid, Axial hex) {
    return shifts_rows(hex_grid) ? Cell{hex.q + axial_drift(hex_grid, hex.r), hex.r}
                                 : Cell{hex.q, hex.r + axial_drift(hex_grid, hex.q)};
}

} // namespace rangelab::detail
