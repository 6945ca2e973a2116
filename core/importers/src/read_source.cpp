#include <rangelab/importers/source_map.hpp>

#include "readers.hpp"
#include "support/thumbnails.hpp"

#include <rangelab/io/json_reader.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::importers {
namespace {

using SourceReader = void (*)(std::string_view text, SourceBuilder& builder);

/// Tiled and LDtk also save as .json. Null for anything else, which is then taken for our own.
SourceReader reader_for_json(std::string_view text, const std::filesystem::path& file) {
    const auto mentions = [&](std::string_view key) {
        return text.find(key) != std::string_view::npos;
    };
    if (!mentions("\"tilewidth\"") && !mentions("\"jsonVersion\"") && !mentions("\"tilelayer\"")) {
        return nullptr; // Spares our own files a second parse.
    }
    const io::JsonDocument document{text, os::to_utf8(file)};
    const io::JsonValue root = document.root();
    if (!root.is(io::JsonKind::object) || root.find("format")) {
        return nullptr;
    }
    return root.find("jsonVersion") ? read_ldtk : read_tiled_map;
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

std::optional<SourceMap> read_source(const std::filesystem::path& file, std::string_view text,
                                     const ReadOptions& options) {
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
    load_thumbnails(builder);
    return std::move(builder.source());
}

} // namespace rangelab::importers
