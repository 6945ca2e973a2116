#pragma once

#include <rangelab/io/map.hpp>

#include <span>
#include <string_view>

/// The demo maps and rule presets that are compiled into the programs.
namespace rangelab::maps {

/// Every view points at static storage.
struct ShippedMap {
    std::string_view id;    ///< The file's name in maps/, without ".json".
    std::string_view title; ///< For menus.
    bool is_preset = false; ///< Its terrains, profiles and rules stand for a style of game.
    std::string_view text;  ///< The map file.
};

/// In the order to offer them. The first is the demo that the editor starts with.
std::span<const ShippedMap> catalogue();

/// Null if no shipped map has this id.
const ShippedMap* find_shipped(std::string_view id);

/// Throws `Error` if no shipped map has this id.
io::Map shipped_map(std::string_view id);

/// A small Tiled map that needs no other file, for the tour to import.
std::string_view sample_level();

} // namespace rangelab::maps
