#pragma once

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/importers/source_map.hpp>

namespace rangelab::importers {

/// Between Tiled's object coordinates, which are pixels, and places measured in cells.
struct TiledGeometry {
    Grid grid = Grid::square4;
    bool isometric = false;
    Point tile{1, 1};    ///< Width and height in pixels.
    double hex_side = 0; ///< In pixels.
    Point skew{}; ///< Of an oblique map: pixels across for each row, and down for each column.

    /// Pixels from one cell to the next.
    Point step() const {
        if (!is_hex(grid)) {
            return isometric ? Point{tile.y, tile.y} : tile;
        }
        // Tiled lays hexes out in whole pixels, from an even size.
        const Point even{std::max(std::floor(tile.x / 2), 1.0) * 2,
                         std::max(std::floor(tile.y / 2), 1.0) * 2};
        const auto line_step = [&](double size) {
            return std::trunc((size - hex_side) / 2) + hex_side;
        };
        return detail::shifts_rows(grid) ? Point{even.x, line_step(even.y)}
                                         : Point{line_step(even.x), even.y};
    }
    /// Hexes are larger than their step, and stick out by this much on each side.
    Point overhang() const {
        return is_hex(grid) ? Point{(tile.x - step().x) / 2, (tile.y - step().y) / 2} : Point{};
    }

    Point to_cells(Point pixels) const {
        return {(pixels.x - overhang().x) / step().x, (pixels.y - overhang().y) / step().y};
    }
    Point to_pixels(Point cells) const {
        return {cells.x * step().x + overhang().x, cells.y * step().y + overhang().y};
    }
    /// A distance on the screen in object coordinates, whose axes some maps turn or slant.
    Point from_screen(Point distance) const {
        const Point x_axis = to_screen({1, 0});
        const Point y_axis = to_screen({0, 1});
        const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
        return {(distance.x * y_axis.y - distance.y * y_axis.x) / area,
                (distance.y * x_axis.x - distance.x * x_axis.y) / area};
    }
    Point to_screen(Point distance) const {
        if (isometric) {
            return {(distance.x - distance.y) * tile.x / tile.y / 2, (distance.x + distance.y) / 2};
        }
        return {distance.x + distance.y * skew.x / tile.y,
                distance.y + distance.x * skew.y / tile.x};
    }
};

} // namespace rangelab::importers
