#pragma once

#include <rangelab/analysis/game_dump.hpp>
#include <rangelab/movement/range_field.hpp>

#include <filesystem>
#include <iosfwd>
#include <string_view>

namespace rangelab::importers {

inline constexpr std::size_t largest_range_dump = std::size_t{64} << 20U; ///< Bytes.

/// Reads a range or a threat that a game dumped: JSON as `range` or `threat` prints it, or CSV of
/// x, y and perhaps a cost, the points left or a count. Throws an `Error` that names the file, the
/// place and the cause.
analysis::GameDump read_range_dump(std::string_view text, std::string_view file_name);
analysis::GameDump open_range_dump(const std::filesystem::path& file);

/// The JSON that `range` prints. A whole field can be a gigabyte, so it goes out a block at a time.
void write_range_json(std::ostream& out, const RangeField& field);

} // namespace rangelab::importers
