#pragma once

#include <rangelab/importers/source_map.hpp>

#include <memory>
#include <vector>

/// A level as its own tool draws it, whatever it means for movement. Places are in that tool's
/// pixels, counted from where the place 0,0 of the grid is drawn.
namespace rangelab::importers {

/// Positions in the lists of a `Scenery`.
enum class PictureIndex : std::uint32_t {};
enum class DecalIndex : std::uint32_t {};

/// A picture, placed. Flips and turns are in the two sides.
struct Decal {
    PictureIndex picture{};
    Point corner{}; ///< Where the picture's top-left goes.
    Point across{}; ///< Its top side.
    Point down{};   ///< Its left side.
    Pixel tint{255, 255, 255, 255};
};

/// Equal tiles, rightwards from `first`. The decal is placed from the centre of each cell.
struct DecalRun {
    Cell first{};
    std::int32_t length = 1;
    DecalIndex decal{};
};

/// A picture that belongs to no cell: an object's, or a backdrop.
struct SceneryPiece {
    Decal decal{};
    FigureId figure = FigureId::none;
    bool visible = true; ///< If false, it shows only as a unit.
};

/// Its tiles are drawn from the top of the screen down and from the left, and then its pieces.
struct SceneryLayer {
    std::vector<DecalRun> runs{}; ///< Of those on one cell, the later is in front.
    std::vector<SceneryPiece> pieces{};
};

/// How the grid lies among the pixels.
struct SceneryLattice {
    Grid grid = Grid::square4;
    Point across{1, 0}; ///< From one column to the next.
    Point down{0, 1};

    double cell_area() const { return across.x * down.y - across.y * down.x; }
    Point to_pixels(Point cells) const {
        return {across.x * cells.x + down.x * cells.y, across.y * cells.x + down.y * cells.y};
    }
    Point to_cells(Point pixels) const {
        return {(down.y * pixels.x - down.x * pixels.y) / cell_area(),
                (across.x * pixels.y - across.y * pixels.x) / cell_area()};
    }
    Point centre(Cell cell) const { return to_pixels(detail::centre_of(grid, cell)); }
};

struct Scenery {
    SceneryLattice lattice{};  ///< Its cell area is above 0.
    bool bottom_first = false; ///< These two reverse the order of each layer's tiles.
    bool right_first = false;
    std::optional<Color> background{}; ///< Behind the cells of `SourceMap::bounds`.
    std::vector<std::shared_ptr<const TilePicture>> pictures{}; ///< Null for a missing one.
    std::vector<Decal> decals{};
    std::vector<SceneryLayer> layers{}; ///< Those that show, bottom first.
};

} // namespace rangelab::importers
