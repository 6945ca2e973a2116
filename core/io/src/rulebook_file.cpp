#include <rangelab/io/rulebook_file.hpp>

#include "file_parts.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_tables.hpp>

#include <algorithm>
#include <array>

namespace rangelab::io {
namespace {

constexpr auto rulebook_keys = std::to_array<std::string_view>(
    {"$schema", "format", "version", "name", "terrains", "edge_types", "transitions", "rules",
     "profiles", "variants", "maps", "meta"});

/// The tables on a board of one cell, with a stand-in for each entry that is left to the maps.
Scenario trial_of(const Tables& tables) {
    Tables filled = tables;
    std::set<EntryName> known = entry_names(tables);
    const auto stand_in = [&](auto& table, const auto& id) {
        if (!id.empty() && known.insert(entry_name(id)).second) {
            table.push_back({.id = id});
        }
    };
    for (const Profile& profile : tables.profiles) {
        stand_in(filled.profiles, profile.extends.value_or(profile.id));
        for (const auto& [terrain, cost] : profile.costs) {
            stand_in(filled.terrains, terrain);
        }
        for (const TerrainId& terrain : profile.no_stop.value_or(std::vector<TerrainId>{})) {
            stand_in(filled.terrains, terrain);
        }
        for (const auto& [type, cost] : profile.edge_costs) {
            stand_in(filled.edge_types, type);
        }
    }
    Map trial;
    trial.scenario.board.tiles = Tiles{{{}, 1, 1}, TerrainIndex::none};
    set_tables(trial, std::move(filled));
    return trial.scenario;
}

std::vector<std::string> read_map_list(const JsonValue& list) {
    std::vector<std::string> paths;
    for (const JsonValue& element : list.elements(Rulebook::map_limit)) {
        const std::string_view path = element.string();
        if (path.empty()) {
            element.fail_expecting("the path of a map");
        }
        if (std::ranges::find(paths, path) != paths.end()) {
            element.fail(detail::in_quotes(path) + " is listed twice");
        }
        paths.emplace_back(path);
    }
    return paths;
}

} // namespace

bool is_rulebook(std::string_view text) {
    if (text.find(rulebook_format) == std::string_view::npos) {
        return false;
    }
    try {
        const JsonDocument document{text, ""};
        return document.root().at("format").string() == rulebook_format;
    } catch (const Error&) {
        return false;
    }
}

Rulebook read_rulebook(std::string_view text, std::string_view file_name) {
    const JsonDocument document =
        parse_file(text, file_name, {rulebook_format, "rulebook", rulebook_file_version});
    const JsonValue root = document.root();
    root.allow_only(rulebook_keys);
    Rulebook book{.tables = read_tables(root)};
    if (const std::optional<Problem> error = find_error(trial_of(book.tables))) {
        throw Error{problem_message(root, *error)};
    }
    if (const std::optional<JsonValue> maps = root.find("maps")) {
        book.maps = read_map_list(*maps);
    }
    read_member(root, "$schema", book.schema);
    read_member(root, "name", book.name);
    read_member(root, "meta", book.meta);
    return book;
}

std::string write_rulebook(const Rulebook& book) {
    JsonObject file;
    file.add_unless("$schema", book.schema, {})
        .add("format", rulebook_format)
        .add("version", rulebook_file_version)
        .add_unless("name", book.name, {});
    write_table(file, "terrains", book.tables.terrains);
    write_table(file, "edge_types", book.tables.edge_types);
    write_table(file, "transitions", book.tables.transitions);
    file.add_unless("rules", book.tables.rules, {});
    write_table(file, "profiles", book.tables.profiles);
    write_table(file, "variants", book.tables.variants);
    write_table(file, "maps", book.maps);
    std::string text = file.add_unless("meta", book.meta, {}).lines().text + '\n';
    read_rulebook(text, "the rulebook cannot be saved");
    return text;
}

RulebookSource rulebooks_beside(std::string map_file, FileReader read_file) {
    return [map_file = std::move(map_file), read = std::move(read_file)](const std::string& path) {
        const std::string file = path_beside(map_file, path);
        return read_rulebook(read(file), file);
    };
}

std::string path_beside(std::string_view file, std::string_view path) {
    if (path.starts_with('/') || path.find(":/") != std::string_view::npos ||
        path.find(":\\") != std::string_view::npos) {
        return std::string{path};
    }
    const auto folder_of = [](std::string_view inner) {
        return inner.substr(0, inner.find_last_of("/\\") + 1);
    };
    std::string_view folder = folder_of(file);
    for (; path.starts_with("../") && !folder.empty(); path.remove_prefix(3)) {
        const std::string_view bare = folder.substr(0, folder.size() - 1);
        const std::string_view name = bare.substr(folder_of(bare).size());
        if (name.empty() || name == "." || name == ".." || name.ends_with(':')) {
            break;
        }
        folder = folder_of(bare);
    }
    return std::string{folder}.append(path.starts_with("./") ? path.substr(2) : path);
}

} // namespace rangelab::io
