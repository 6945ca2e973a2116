#pragma once

#include <rangelab/board/board.hpp>
#include <rangelab/io/json_writer.hpp>

/// The map file's keys that hold a value for every cell.
namespace rangelab::io {

/// The `origin`, `rows` and `heights` of `map`, whose terrains' symbols have been checked.
Tiles read_tiles(const JsonValue& map, const std::vector<Terrain>& terrains);

/// Adds `rows` and, unless the board is flat, `heights`. The symbols must have been assigned.
void write_tiles(JsonObject& map, const Tiles& tiles, const std::vector<Terrain>& terrains);

} // namespace rangelab::io
