#include <rangelab/importers/open_map.hpp>

#include "export/writers.hpp"
#include "mapping/import_record.hpp"
#include "support/source_builder.hpp"

#include <rangelab/importers/csv.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <set>

namespace rangelab::importers {
namespace {

using Path = std::filesystem::path;

/// What exporting a map to one file comes to.
struct Export {
    std::string text{};
    Path image{}; ///< Empty unless there is one to write.
    std::string png{};
    std::vector<std::string> warnings{};
};

/// The user did not name the image, so it never replaces a file: it shares one with the same
/// bytes, or takes the first free name.
void add_tile_image(const Path& file, TileSheet& sheet, Export& result) {
    for (int number = 1;; ++number) {
        const Path image = Path{file}.replace_extension(
            number == 1 ? ".tiles.png" : fmt::format(".tiles-{}.png", number));
        sheet.file_name = os::to_utf8(image.filename());
        std::error_code ignored;
        if (!std::filesystem::exists(std::filesystem::symlink_status(image, ignored))) {
            result.image = image;
            result.png = sheet.png;
            if (number > 1) {
                result.warnings.push_back("another image has the usual name, so the tiles are in " +
                                          sheet.file_name);
            }
            return;
        }
        if (os::stamp_of(image).value_or(os::FileStamp{}).size == sheet.png.size() &&
            read_from_disk(image) == sheet.png) {
            return;
        }
    }
}

/// The keys of the map's own file, so that a new one is named without a list here to keep up.
std::string keys_beyond_names(const io::Map& map) {
    const std::string text = carried_text(map);
    const io::JsonDocument file{text, "the map"};
    std::set<std::string> keys;
    for (const io::JsonValue& member : file.root().members()) {
        if (!is_one_of(member.key(),
                       {"$schema", "format", "version", "origin", "rows", "terrains"})) {
            keys.emplace(member.key());
        }
    }
    for (const io::JsonValue& terrain : file.root().at("terrains").elements()) {
        for (const io::JsonValue& member : terrain.members()) {
            if (!is_one_of(member.key(), {"id", "symbol"})) {
                keys.insert("terrains." + std::string{member.key()});
            }
        }
    }
    return base::in_prose({keys.begin(), keys.end()});
}

Export export_of(const io::Map& map, const Path& file) {
    const std::string extension = extension_of(file);
    if (extension == ".json") {
        return {map_file_text(map, file)};
    }
    if (extension == ".csv") {
        return {.text = csv_file(write_terrain_grid(map.scenario.board)),
                .warnings = {"a grid holds only the terrains' names; it leaves out " +
                             keys_beyond_names(io::whole(map))}};
    }
    try {
        if (extension != ".tmx" && extension != ".tscn") {
            throw Error{"the name must end in .json, .tmx, .tscn or .csv"};
        }
        Export result;
        TileSheet sheet = draw_tile_sheet(map.scenario.board);
        add_tile_image(file, sheet, result);
        result.text = (extension == ".tmx" ? write_tiled_map : write_godot_scene)(map, sheet);
        if (result.text.size() > io::largest_file) {
            throw Error{fmt::format("in this format the map would be over the {} MiB that can be "
                                    "read back; .json is far smaller",
                                    io::largest_file >> 20U)};
        }
        return result;
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", os::to_utf8(file), error.what())};
    }
}

/// Whether the file is just as an import or an export left it.
bool is_untouched(const Path& file, std::string_view text) {
    try {
        io::Map map = open_map(file).map;
        if (!is_own_file(map, file)) {
            return export_of(map, file).text == text;
        }
        const std::optional<io::SourceLink> source = std::exchange(map.source, std::nullopt);
        return source && recorded_map(source->imported) == map;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

void write_with_backup(const Path& file, std::string_view text) {
    const std::optional<std::string> previous = read_from_disk(file);
    const Path backup = os::backup_of(file);
    // What can simply be made again does not push a backup of real work aside.
    const bool is_worth_keeping = previous && !previous->empty() && *previous != text &&
                                  !(os::stamp_of(backup) && is_untouched(file, *previous));
    // The backup comes second, so that a write that fails does not use it up.
    os::write_file_atomically(file, text);
    if (is_worth_keeping) {
        try {
            os::write_copy_atomically(backup, *previous, file);
        } catch (const Error&) {
            os::write_file_atomically(file, *previous);
            throw;
        }
    }
}

std::vector<std::string> export_map(const io::Map& map, const Path& file) {
    refuse_input(map, file);
    Export result = export_of(map, file);
    write_with_backup(file, result.text);
    if (!result.image.empty()) {
        os::write_file_atomically(result.image, result.png);
    }
    for (std::string& warning : result.warnings) {
        warning = fmt::format("{}: {}", os::to_utf8(file), warning);
    }
    return std::move(result.warnings);
}

} // namespace rangelab::importers
