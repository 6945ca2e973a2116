#pragma once

#include <string_view>

/// What an exported grid has in the corner between its x and y coordinates.
namespace rangelab::importers {

inline constexpr std::string_view plain_corner = "y\\x";
/// Says that every field is a terrain's name, though some look like costs.
inline constexpr std::string_view names_corner = "names y\\x";

} // namespace rangelab::importers
