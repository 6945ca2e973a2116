#include <rangelab/importers/source_map.hpp>

#include "mapping/ground_objects.hpp"
#include "readers.hpp"
#include "support/pictures.hpp"

#include <rangelab/io/json_reader.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::importers {
namespace {

using SourceReader = void (*)(std::string_view text, SourceBuilder& builder);

/// Tiled, LDtk and games all save as .json. Null for what is, or is meant to be, our own.
SourceReader reader_for_json(std::string_view text, const std::filesystem::path& file) {
    const auto mentions = [&](std::string_view key) {
        return text.find(key) != std::string_view::npos;
    };
    const bool is_tools =
        mentions("\"tilewidth\"") || mentions("\"jsonVersion\"") || mentions("\"tilelayer\"");
    const bool is_ours =
        mentions("\"rangelab") || (mentions("\"terrains\"") && mentions("\"rows\""));
    if (!is_tools && (is_ours || extension_of(file) != ".json")) {
        return nullptr; // Spares our own files a second parse.
    }
    const io::JsonDocument document{text, os::to_utf8(file)};
    const io::JsonValue root = document.root();
    if (!is_tools || !root.is(io::JsonKind::object)) {
        return read_game_json;
    }
    if (root.find("format")) {
        return nullptr;
    }
    return root.find("jsonVersion") ? read_ldtk : read_tiled_map;
}

/// Why a file from a tool that we know of is not read, and what to do instead; else empty.
std::string_view refusal_by_name(std::string_view text, const std::string& extension) {
    const std::string_view start = text.substr(0, 256);
    const std::string_view first_line = start.substr(0, start.find('\n'));
    if (is_one_of(extension, {".unity", ".prefab"}) ||
        start.find("tag:unity3d.com") != std::string_view::npos) {
        return "this is a Unity file, which is not read; have a script write the Tilemap's tile "
               "names as a CSV or JSON grid, and open that";
    }
    if ((extension == ".map" &&
         (first_line.find(", ") != std::string_view::npos || start.starts_with("border_size="))) ||
        (extension == ".cfg" && text.find("map_data") != std::string_view::npos)) {
        return "this is a Wesnoth map, which is not read; save its rows without the border as "
               ".csv, "
               "and open that on the grid hex-odd-q";
    }
    return extension == ".world" ? "this is a Tiled world; open a map that uses it" : "";
}

SourceReader reader_for(std::string_view text, const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    if (is_one_of(extension, {".tscn", ".tres", ".scn", ".res"})) {
        return read_godot_scene;
    }
    if (is_one_of(extension, {".tmx", ".tmj", ".xml", ".tsx", ".tsj", ".tx"})) {
        return read_tiled_map;
    }
    if (is_one_of(extension, {".ldtk", ".ldtkl"})) {
        return read_ldtk;
    }
    if (is_one_of(extension, {".csv", ".tsv"}) ||
        (extension == ".txt" && text.find('{') == std::string_view::npos)) {
        return read_sheet_grid;
    }
    return extension == ".map" ? nullptr : reader_for_json(text, file);
}

} // namespace

std::optional<std::string> read_from_disk(const std::filesystem::path& file) {
    return os::stamp_of(file) ? std::optional{os::read_file(file, io::largest_file)} : std::nullopt;
}

std::vector<std::string> list_from_disk(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        names.push_back(os::to_utf8(entry->path().filename()) +
                        (entry->is_directory(ignored) ? "/" : ""));
    }
    std::ranges::sort(names);
    return names;
}

std::optional<SourceMap> read_source(const std::filesystem::path& file, std::string_view text,
                                     const ReadOptions& options) {
    if (const std::string_view refusal = refusal_by_name(text, extension_of(file));
        !refusal.empty()) {
        throw Error{os::to_utf8(file).append(": ").append(refusal)};
    }
    const SourceReader read = reader_for(text, file);
    if (read == nullptr) {
        return std::nullopt;
    }
    refuse_merge_conflict(text, file);
    SourceBuilder builder{file, options};
    read(text, builder);
    if (!options.level.empty() && builder.source().levels.empty()) {
        builder.warn("a level was chosen, but this file is a single map");
    }
    make_ground_of_objects(builder);
    load_pictures(builder);
    return std::move(builder.source());
}

} // namespace rangelab::importers
