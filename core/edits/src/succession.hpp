#pragma once

#include <rangelab/io/map.hpp>

#include <optional>

/// How renaming and deleting reach a map's rulebook, and from there the other maps.
namespace rangelab::edits {

/// The rulebook's tables on a board of one void cell, where any edit to a map applies to them.
io::Map map_of_tables(const io::Tables& tables);

/// The map's link as it is to be after the succession. Throws `Error` if a shared entry would give
/// way to one that the other maps lack.
std::optional<io::RulebookLink> link_after(const io::Map& map, const io::Succession& succession);

/// Renames or deletes the entry, if the map has it.
void replay(io::Map& map, const io::Succession& succession);

} // namespace rangelab::edits
