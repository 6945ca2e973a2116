#pragma once

#include <rangelab/io/map.hpp>

#include <string>

namespace rangelab::importers {

/// One tile for each terrain, in the order of `Board::terrains`, row by row.
struct TileSheet {
    std::string file_name; ///< Beside the map's file.
    std::int32_t tile_width = 0;
    std::int32_t tile_height = 0;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::string png{};
};

/// With no `file_name` yet.
TileSheet draw_tile_sheet(const Board& board);

/// The text of the map with void for every tile: what a file of tiles needs besides to be the map.
std::string carried_text(io::Map map);

std::string write_tiled_map(const io::Map& map, const TileSheet& sheet);
/// Throws `Error` for a cell that Godot's 16-bit coordinates cannot hold.
std::string write_godot_scene(const io::Map& map, const TileSheet& sheet);
/// Terrain names only.
std::string write_terrain_grid(const Board& board);

} // namespace rangelab::importers
