#pragma once

#include <rangelab/io/map.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

// The build for the browser lowers this.
#ifndef RANGELAB_FILE_MIB
#define RANGELAB_FILE_MIB 256
#endif

namespace rangelab::io {

/// The newest version that `read_map` reads.
inline constexpr std::int32_t map_file_version = 2;

/// The version that `write_map` writes, so that the oldest release that can open the map does.
/// O(table entries).
std::int32_t lowest_version_for(const Map& map);

/// The largest file of any format that is read, in bytes.
inline constexpr std::size_t largest_file = std::size_t{RANGELAB_FILE_MIB} << 20U;

/// What is legal in a scenario but probably a slip. That takes the movement rules, which the file
/// does not know.
using OddityFinder = std::function<std::vector<Problem>(const Scenario&)>;

/// Reads the text of a map file; `file_name` is for messages. Throws an `Error` that names the
/// file, the place and the cause. Oddities become warnings, with their lines. O(text).
LoadedMap read_map(std::string_view text, std::string_view file_name,
                   const OddityFinder& find_oddities = {});

/// The text of the map's file: one row or entry a line, and the same bytes for the same map.
/// Terrains get symbols as by `assign_symbols`. Throws `Error` rather than write a file that
/// `read_map` would refuse. O(cells + table entries).
std::string write_map(const Map& map);

} // namespace rangelab::io
