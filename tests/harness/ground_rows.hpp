#pragma once

#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

/// The ground as text, with a slash after each row but the last: "..f/.#.". Void is a space.
inline std::string ground_rows(const Scenario& scenario) {
    const CellRect bounds = scenario.board.bounds();
    std::string rows;
    for (const Cell cell : bounds) {
        rows += cell.x == bounds.origin.x && cell != bounds.origin ? "/" : "";
        const Terrain* terrain = scenario.board.terrain_at(cell);
        rows += terrain != nullptr ? terrain->symbol : " ";
    }
    return rows;
}

inline Scenario plain_field(std::size_t width, std::size_t height, Grid grid = Grid::square4) {
    return sketch(std::vector<std::string>(height, std::string(width, '.')), 5, grid);
}

} // namespace rangelab::test
