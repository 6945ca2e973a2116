#include <rangelab/board/tiles.hpp>

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab {
namespace {

CellRect within_limits(CellRect bounds) {
    if (bounds.empty()) {
        throw Error{"a board needs at least one cell"};
    }
    if (std::max(bounds.width, bounds.height) > limits::board_side) {
        throw Error{"the board is " + std::to_string(bounds.width) + " by " +
                    std::to_string(bounds.height) + " cells, and the limit is " +
                    std::to_string(limits::board_side) + " each way"};
    }
    if (!CellRect{{}, 1, 1}.grown(limits::coordinate).contains(bounds.origin)) {
        throw Error{"the origin " + to_string(bounds.origin) + " is past the limit of " +
                    std::to_string(limits::coordinate) + " from 0,0"};
    }
    return bounds;
}

} // namespace

Tiles::Tiles(CellRect bounds, TerrainIndex fill)
    : layers_{{within_limits(bounds), fill}, {bounds, Height{}}} {}

void Tiles::set_terrain(Cell cell, TerrainIndex terrain) {
    require_row(cell, 1);
    layers_.terrain.set(cell, terrain);
}

void Tiles::set_height(Cell cell, Height height) {
    require_row(cell, 1);
    layers_.height.set(cell, height);
}

void Tiles::set_terrain_row(Cell first, std::span<const TerrainIndex> terrains) {
    require_row(first, terrains.size());
    layers_.terrain.set_row(first, terrains);
}

void Tiles::set_height_row(Cell first, std::span<const Height> heights) {
    require_row(first, heights.size());
    layers_.height.set_row(first, heights);
}

void Tiles::require_row(Cell first, std::size_t length) const {
    if (!bounds().contains(first)) {
        throw Error{"cell " + to_string(first) + " is off the board"};
    }
    if (length > static_cast<std::size_t>(bounds().last().x - first.x) + 1) {
        throw Error{"the row from " + to_string(first) + " runs off the board"};
    }
}

} // namespace rangelab
