#pragma once

#include <rangelab/io/map.hpp>

#include <filesystem>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::importers {

struct FileFormat {
    std::string_view name;
    std::span<const std::string_view> extensions; ///< In lower case, with the dot.
    bool readable = false;
    bool writable = false;
};

/// Every format, our own first. Only that one holds the whole of a map.
std::span<const FileFormat> file_formats();

struct OpenOptions {
    io::ImportMapping mapping{}; ///< Corrections to what is guessed about other tools' maps.
    std::stop_token cancel{};
    std::optional<Grid>
        grid{}; ///< One that the caller will impose, so that diagonals are no guess.
    std::optional<io::RulebookLink> rulebook{}; ///< See `io::MapReadOptions`.
};

/// Reads a map in any readable format. For another tool's map, the warnings say what was guessed
/// and dropped, and `Map::source` names `file`, which must then never be saved over.
/// Throws an `Error` that names the file, the place and the cause.
io::LoadedMap open_map(const std::filesystem::path& file, const OpenOptions& options = {});

/// Imports the map's source again with the saved mapping, keeping what was done here; see
/// `refresh`.
io::LoadedMap import_again(const io::Map& map, const std::stop_token& cancel = {});

/// Whether `map`, as `open_map` gave it, came from a file in our own format.
bool is_own_file(const io::Map& map, const std::filesystem::path& file);

/// Throws `Error` if `file`, which is about to be written, is what the map was imported from, or
/// its rulebook.
void refuse_source(const io::Map& map, const std::filesystem::path& file);
/// The same, and also if it is a tileset, scene or image that the source uses. Reads the source.
void refuse_input(const io::Map& map, const std::filesystem::path& file);

/// The text of `map` in our own format, for saving as `file`: its source and rulebook are named
/// relative to it. Throws `Error` if `file` is one of those.
std::string map_file_text(io::Map map, const std::filesystem::path& file);

/// Writes a file that the user named, and keeps what it held as `os::backup_of` it. If that backup
/// cannot be made, the file stays as it was and an `Error` is thrown.
void write_with_backup(const std::filesystem::path& file, std::string_view text);

/// Writes the format that the extension names, as by `write_with_backup`, with a tile image beside
/// it where that needs one. Returns warnings about what the format cannot hold. Throws `Error`,
/// also as `refuse_input` does.
std::vector<std::string> export_map(const io::Map& map, const std::filesystem::path& file);

} // namespace rangelab::importers
