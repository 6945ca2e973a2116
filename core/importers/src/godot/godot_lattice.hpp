#pragma once

#include <rangelab/importers/source_map.hpp>

namespace rangelab::importers {

/// How the cells of a layer lie among its node's own pixels.
struct GodotLattice {
    enum class Diamond : std::uint8_t { none, right, down };
    enum class Stagger : std::uint8_t { none, rows, columns };

    Grid grid = Grid::square4;
    Point tile{16, 16}; ///< Width and height.
    Diamond diamond = Diamond::none;
    double line_share = 1;           ///< Of a tile, from one shifted row or column to the next.
    Point shift{};                   ///< Of the whole lattice, in tiles.
    Stagger stagger = Stagger::none; ///< Of Godot 4's tiles, unless they are square.

    /// The pixel at the centre of the tile that Godot's `local_to_map` picks, also on a border.
    Point centre_under(Point pixels) const;

    /// The pixel at the centre of the cell 0,0.
    Point first_centre() const { return to_pixels(detail::centre_of(grid, {0, 0})); }

    Point to_pixels(Point cells) const {
        Point tiles{cells.x - 0.5, cells.y - 0.5};
        if (diamond != Diamond::none) {
            const double turn = diamond == Diamond::down ? 1 : -1;
            tiles = {(tiles.x - turn * tiles.y) / 2, (tiles.y + turn * tiles.x) / 2};
        } else {
            (detail::shifts_rows(grid) ? tiles.y : tiles.x) *= line_share;
        }
        return {(tiles.x + shift.x + 0.5) * tile.x, (tiles.y + shift.y + 0.5) * tile.y};
    }

    Point to_cells(Point pixels) const {
        const double across = pixels.x / tile.x - shift.x - 0.5;
        const double down = pixels.y / tile.y - shift.y - 0.5;
        if (diamond != Diamond::none) {
            const double turn = diamond == Diamond::down ? 1 : -1;
            return {across + turn * down + 0.5, down - turn * across + 0.5};
        }
        return detail::shifts_rows(grid) ? Point{across + 0.5, down / line_share + 0.5}
                                         : Point{across / line_share + 0.5, down + 0.5};
    }
};

} // namespace rangelab::importers
