#pragma once

#include "godot/godot_nodes.hpp"
#include "godot/godot_tileset.hpp"

/// The three ways in which Godot has stored a layer's cells.
namespace rangelab::importers {

struct GodotCell {
    Cell at;
    GodotTileId tile;
    Flips flips;
};

enum class CellFormat : std::uint8_t {
    tile_map_layer, ///< `tile_map_data`, since 4.3.
    tile_map,       ///< `layer_N/tile_data`, since 4.0.
    godot_3,        ///< `tile_data`.
};

/// Throws an `Error` with the line for data that is damaged.
std::vector<GodotCell> decode_cells(GodotValue data, CellFormat format);

/// In Godot 3 the node lays the cells out. Throws `Error` for a layout that no `Grid` matches.
GodotLattice godot_3_lattice(const GodotNode& node);

} // namespace rangelab::importers
