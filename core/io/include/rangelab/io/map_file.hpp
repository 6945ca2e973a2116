#pragma once

#include <rangelab/board/error.hpp>
#include <rangelab/io/map.hpp>
#include <rangelab/io/rulebook_file.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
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

struct MapReadOptions {
    OddityFinder find_oddities{};
    RulebookSource find_rulebook{}; ///< Without one, a map that names a rulebook is refused.
    /// Used in place of whichever the map names, or of none. An empty path leaves the map's.
    std::optional<RulebookLink> rulebook{};
};

/// Reads the text of a map file; `file_name` is for messages. Throws an `Error` that names the
/// file, the place and the cause. Oddities become warnings, with their lines. O(text).
LoadedMap read_map(std::string_view text, std::string_view file_name,
                   const MapReadOptions& options = {});

/// The text of the map's file: one row or entry a line, and the same bytes for the same map.
/// It leaves out what comes from its rulebook. Terrains get symbols as by `assign_symbols`. Throws
/// `Error` rather than write a file that `read_map` would refuse. O(cells + table entries).
std::string write_map(const Map& map);

/// The `Error` for a map whose rulebook is missing or faulty, which another might stand in for.
class RulebookError : public Error {
public:
    using Error::Error;
};

} // namespace rangelab::io
