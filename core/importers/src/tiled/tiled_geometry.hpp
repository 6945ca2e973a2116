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

    /// Pixels from one cell to the next.
    Point step() const {
        if (!is_hex(grid)) {
            return isometric ? Point{tile.y, tile.y} : tile;
        }
        return detail::shifts_rows(grid) ? Point{tile.x, (tile.y + hex_side) / 2}
                                         : Point{(tile.x + hex_side) / 2, tile.y};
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
    /// A distance on the screen in object coordinates, whose axes an isometric map turns.
    Point from_screen(Point distance) const {
        const double across = distance.x * tile.y / tile.x;
        return isometric ? Point{distance.y + across, distance.y - across} : distance;
    }
};

} // namespace rangelab::importers
