#pragma once

#include <rangelab/board/board.hpp>

#include <string_view>
#include <vector>

namespace rangelab::io {

/// Whether a terrain may have this symbol: one or two printable ASCII characters, not all spaces.
bool is_symbol(std::string_view text);

/// Gives the terrains distinct symbols of one length, and keeps those that they have where it can.
/// Symbols are two characters long if one already is, or past 94 terrains. O(terrains).
void assign_symbols(std::vector<Terrain>& terrains);

} // namespace rangelab::io
