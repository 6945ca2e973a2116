#include <rangelab/importers/open_game.hpp>

#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <optional>

namespace rangelab::importers {

bool is_rulebook_file(const std::filesystem::path& file) {
    try {
        return os::stamp_of(file) && io::is_rulebook(os::read_file(file, io::largest_file));
    } catch (const Error&) {
        return false;
    }
}

io::RulebookLink open_rulebook(const std::filesystem::path& file) {
    os::finish_writing_together(file);
    return {os::to_utf8(os::real_path(file)),
            io::read_rulebook(os::read_file(file, io::largest_file), os::to_utf8(file))};
}

io::GameMap open_game_map(const io::RulebookLink& rulebook, const std::string& name,
                          OpenOptions options) {
    io::GameMap listed{name, path_named_in(os::path_from_utf8(rulebook.path), name)};
    try {
        // With no path, the link keeps the one that the map has.
        options.rulebook = io::RulebookLink{.book = rulebook.book};
        io::LoadedMap loaded = open_map(os::path_from_utf8(listed.path), options);
        listed.warnings = std::move(loaded.warnings);
        io::RulebookLink& link = *loaded.map.rulebook;
        if (link.path != rulebook.path) {
            listed.warnings.push_back(
                fmt::format("{}: it names {}, but is read through {}, which lists it", name,
                            link.path.empty() ? "no rulebook" : link.path, rulebook.path));
        }
        link.path = link.path.empty() ? rulebook.path : link.path;
        link.successions = rulebook.successions;
        listed.map = std::move(loaded.map);
    } catch (const Error& error) {
        listed.error = error.what();
    }
    return listed;
}

io::Game open_game(const std::filesystem::path& file, const OpenOptions& options) {
    io::RulebookLink rulebook = open_rulebook(file);
    if (options.rulebook) {
        rulebook.book.tables = options.rulebook->book.tables;
    }
    io::Game game{rulebook.path, rulebook.book};
    for (const std::string& name : game.rulebook.maps) {
        game.maps.push_back(open_game_map(rulebook, name, options));
    }
    return game;
}

std::string path_named_in(const std::filesystem::path& holder, const std::string& relative) {
    return os::to_utf8(
        (os::real_path(holder).parent_path() / os::path_from_utf8(relative)).lexically_normal());
}

std::string name_within(const std::filesystem::path& holder, const std::string& path) {
    const std::u8string with_slashes = os::path_from_utf8(path)
                                           .lexically_proximate(os::real_path(holder).parent_path())
                                           .generic_u8string();
    return {with_slashes.begin(), with_slashes.end()};
}

std::vector<os::FileText> changed_files(const io::Game& before, const io::Game& after) {
    std::vector<os::FileText> files;
    for (const io::GameMap& is : after.maps) {
        const auto was = std::ranges::find(before.maps, is.path, &io::GameMap::path);
        const bool was_read = was != before.maps.end() && was->map;
        if (!is.map || (was_read && was->map == is.map)) {
            continue;
        }
        const std::filesystem::path file = os::path_from_utf8(is.path);
        // Spelt alike for both, and not as for the file, since it may be another tool's.
        if (was_read && io::write_map(*was->map) == io::write_map(*is.map)) {
            continue;
        }
        if (!is_own_file(*is.map, file)) {
            throw Error{is.path + ": this map would have to change, and it is not in Rangelab's "
                                  "format; convert it, and list that file in the rulebook"};
        }
        files.push_back({file, map_file_text(*is.map, file)});
    }
    if (before.rulebook != after.rulebook) {
        files.push_back({os::path_from_utf8(after.path), io::write_rulebook(after.rulebook)});
    }
    return files;
}

std::vector<std::string> write_game_files(const std::filesystem::path& rulebook,
                                          std::span<const os::FileText> files) {
    std::vector<os::FileText> earlier;
    for (const os::FileText& each : files) {
        if (os::stamp_of(each.file)) {
            std::string text = os::read_file(each.file, io::largest_file);
            if (text != each.text) {
                earlier.push_back({each.file, std::move(text)});
            }
        }
    }
    os::write_together(files, rulebook);
    // The backups come second, so that a save that fails does not use them up.
    std::vector<std::string> warnings;
    for (const os::FileText& each : earlier) {
        try {
            os::write_copy_atomically(os::backup_of(each.file), each.text, each.file);
        } catch (const Error& error) {
            warnings.push_back(std::string{"Saved, but without a backup. "} + error.what());
        }
    }
    return warnings;
}

std::vector<std::string> save_game(const io::Game& before, const io::Game& after) {
    return write_game_files(os::path_from_utf8(after.path), changed_files(before, after));
}

} // namespace rangelab::importers
