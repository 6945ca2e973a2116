#include <rangelab/importers/open_map.hpp>

#include "support/source_builder.hpp"
#include "support/text.hpp"

#include <rangelab/analysis/oddities.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/mapping.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/moving_ai.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <array>
#include <exception>

namespace rangelab::importers {
namespace {

namespace fs = std::filesystem;

constexpr auto own_extensions = std::to_array<std::string_view>({".json"});
constexpr auto godot_extensions = std::to_array<std::string_view>({".tscn"});
constexpr auto tiled_extensions = std::to_array<std::string_view>({".tmx"});
constexpr auto tiled_json_extensions = std::to_array<std::string_view>({".tmj", ".json"});
constexpr auto ldtk_extensions = std::to_array<std::string_view>({".ldtk", ".ldtkl"});
constexpr auto csv_extensions = std::to_array<std::string_view>({".csv"});
constexpr auto tsv_extensions = std::to_array<std::string_view>({".tsv"});
constexpr auto moving_ai_extensions = std::to_array<std::string_view>({".map"});
constexpr auto format_table = std::to_array<FileFormat>({
    {"Rangelab", own_extensions, true, true},
    {"Godot 4 scene", godot_extensions, true, true},
    {"Tiled", tiled_extensions, true, true},
    {"Tiled JSON", tiled_json_extensions, true, false},
    {"LDtk", ldtk_extensions, true, false},
    {"Spreadsheet grid", csv_extensions, true, true},
    {"Tab-separated grid", tsv_extensions, true, false},
    {"Moving AI", moving_ai_extensions, true, false},
});

bool is_source_of(const io::Map& map, const fs::path& file) {
    std::error_code ignored;
    return map.source && fs::equivalent(os::path_from_utf8(map.source->path), file, ignored);
}

/// The map's text was read before a save of its game that had been cut short was finished.
struct ReadTooEarly : std::exception {};

io::LoadedMap read_own_format(const fs::path& file, std::string_view text,
                              const OpenOptions& options) {
    const auto find_rulebook = [&](const std::string& written) {
        const fs::path rulebook = os::path_from_utf8(path_named_in(file, written));
        if (os::finish_writing_together(rulebook)) {
            throw ReadTooEarly{};
        }
        return open_rulebook(rulebook).book;
    };
    const io::MapReadOptions reading{analysis::oddities_of, find_rulebook, options.rulebook};
    io::LoadedMap loaded;
    try {
        loaded = io::read_map(text, os::to_utf8(file), reading);
    } catch (const ReadTooEarly&) {
        return read_own_format(file, os::read_file(file, io::largest_file), options);
    }
    if (std::optional<io::SourceLink>& source = loaded.map.source) {
        source->path = path_named_in(file, source->path);
    }
    if (std::optional<io::RulebookLink>& link = loaded.map.rulebook; link && !link->path.empty()) {
        link->path =
            os::to_utf8(os::real_path(os::path_from_utf8(path_named_in(file, link->path))));
    }
    return loaded;
}

/// The tables of another tool's map are largely guessed, so the rulebook's count over them.
io::LoadedMap over_rulebook(io::LoadedMap loaded, const OpenOptions& options) {
    if (options.rulebook) {
        const io::Rulebook& book = options.rulebook->book;
        const Rules rules = overridden(loaded.map.scenario.rules, book.tables.rules);
        edits::attach_rulebook(loaded.map, options.rulebook->path, book,
                               edits::Precedence::rulebook);
        loaded.map.scenario.rules = rules;
    }
    return loaded;
}

io::LoadedMap read_without_mapping(const fs::path& file, std::string_view text,
                                   const OpenOptions& options) {
    const std::string name = os::to_utf8(file);
    const std::string extension = extension_of(file);
    if (extension == ".map") {
        return over_rulebook(io::read_moving_ai(text, name), options);
    }
    // Our own format goes by any name, such as a backup's or a pipe's.
    if (extension != ".json" &&
        !base::trimmed(base::without_byte_order_mark(text)).starts_with('{')) {
        if (is_workbook(text)) {
            throw Error{fmt::format("{}: {}", name, workbook_refusal)};
        }
        throw Error{name + ": this is not a kind of file that Rangelab reads; it reads .json, "
                           ".tscn, .tmx, .tmj, .ldtk, .csv, .tsv and .map"};
    }
    return read_own_format(file, text, options);
}

} // namespace

std::span<const FileFormat> file_formats() {
    return format_table;
}

std::vector<std::string> warnings_of(const Import& import, const fs::path& file) {
    std::vector<std::string> warnings;
    warnings.reserve(import.guesses.size() + import.losses.size());
    for (const std::string& guess : import.guesses) {
        warnings.push_back(fmt::format("{}: guessed that {}", os::to_utf8(file), guess));
    }
    for (const std::string& loss : import.losses) {
        warnings.push_back(fmt::format("{}: {}", os::to_utf8(file), loss));
    }
    return warnings;
}

io::LoadedMap open_map(const fs::path& file, const OpenOptions& options) {
    const std::string name = os::to_utf8(file);
    const std::string text = os::read_file(file, io::largest_file);
    if (const std::optional<SourceMap> source =
            read_source(file, text, {.level = options.mapping.level, .cancel = options.cancel})) {
        io::ImportMapping mapping = options.mapping;
        if (options.grid && !mapping.diagonals) {
            mapping.diagonals = options.grid == Grid::square8 && !is_hex(source->grid);
        }
        Import import = apply_mapping(*source, mapping, options.cancel);
        std::vector<std::string> warnings = warnings_of(import, file);
        return over_rulebook({std::move(import.map), std::move(warnings)}, options);
    }
    io::LoadedMap loaded = read_without_mapping(file, text, options);
    if (options.mapping != io::ImportMapping{}) {
        loaded.warnings.push_back(name + ": the mapping is not used, since nothing is imported");
    }
    return loaded;
}

io::LoadedMap import_again(const io::Map& map, const std::stop_token& cancel) {
    if (!map.source) {
        throw Error{"the map was not imported from another file"};
    }
    const std::string& path = map.source->path;
    io::LoadedMap fresh = open_map(os::path_from_utf8(path), {mapping_of(*map.source), cancel});
    if (!is_source_of(fresh.map, os::path_from_utf8(path))) {
        throw Error{path + ": this is not a map from Godot, Tiled, LDtk or a spreadsheet"};
    }
    io::LoadedMap merged = refresh(map, fresh.map);
    for (const std::string& warning : merged.warnings) {
        fresh.warnings.push_back(fmt::format("{}: {}", path, warning));
    }
    return {std::move(merged.map), std::move(fresh.warnings)};
}

bool is_own_file(const io::Map& map, const fs::path& file) {
    return extension_of(file) != ".map" && !is_source_of(map, file);
}

void refuse_source(const io::Map& map, const fs::path& file) {
    if (is_source_of(map, file)) {
        throw Error{os::to_utf8(file) +
                    ": the map was imported from this file; choose another name"};
    }
    if (map.rulebook && os::to_utf8(os::real_path(file)) == map.rulebook->path) {
        throw Error{os::to_utf8(file) + ": this is the map's rulebook; choose another name"};
    }
}

std::string map_file_text(io::Map map, const fs::path& file) {
    refuse_source(map, file);
    if (map.source) {
        map.source->path = name_within(file, map.source->path);
    }
    if (map.rulebook) {
        map.rulebook->path = name_within(file, map.rulebook->path);
    }
    return io::write_map(map);
}

void refuse_input(const io::Map& map, const fs::path& file) {
    refuse_source(map, file);
    if (!map.source || !os::stamp_of(file)) {
        return;
    }
    bool is_used = false;
    const FileReader watching = [&](const fs::path& other) {
        std::error_code ignored;
        is_used = is_used || fs::equivalent(other, file, ignored);
        return read_from_disk(other);
    };
    const fs::path source = os::path_from_utf8(map.source->path);
    try {
        read_source(
            source, os::read_file(source, io::largest_file),
            {.level = map.source->mapping.level, .read_file = watching, .with_scenery = true});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a source may have moved or broken.
    }
    if (is_used) {
        throw Error{fmt::format("{}: {} uses this file; choose another name", os::to_utf8(file),
                                os::to_utf8(source.filename()))};
    }
}

} // namespace rangelab::importers
