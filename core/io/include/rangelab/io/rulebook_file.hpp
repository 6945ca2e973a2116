#pragma once

#include <rangelab/io/rulebook.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace rangelab::io {

/// The newest version that `read_rulebook` reads.
inline constexpr std::int32_t rulebook_file_version = 1;

/// Whether the text is JSON whose `format` is a rulebook's. It may still be a faulty one. O(text).
bool is_rulebook(std::string_view text);

/// Reads the text of a rulebook; `file_name` is for messages. Throws an `Error` that names the
/// file, the place and the cause. Its profiles may name entries that it leaves to its maps, so
/// those names are checked when a map is read. O(text).
Rulebook read_rulebook(std::string_view text, std::string_view file_name);

/// One entry a line, and the same bytes for the same rulebook. Throws `Error` rather than write a
/// file that `read_rulebook` would refuse.
std::string write_rulebook(const Rulebook& book);

/// Gives the bytes of a file, whose path is in UTF-8, or throws an `Error` that names it.
using FileReader = std::function<std::string(const std::string& path)>;

/// Gives the rulebook that a map names, from the path as that map spells it. Throws `Error`.
using RulebookSource = std::function<Rulebook(const std::string& path)>;

/// Asks `read_file` for each rulebook at its `path_beside` the map's file.
RulebookSource rulebooks_beside(std::string map_file, FileReader read_file);

/// Where `path` leads when `file` holds it: "a/game.json" for "a/maps/1.json" and "../game.json".
/// It goes by the text alone, so it serves for archives and for the likes of "res://".
std::string path_beside(std::string_view file, std::string_view path);

} // namespace rangelab::io
