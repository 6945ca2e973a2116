#pragma once

#include <rangelab/importers/mapping.hpp>
#include <rangelab/io/map_file.hpp>

#include <cstdint>
#include <cstdlib>
#include <string_view>

/// Bad input may throw `Error`. Any other exception, like a sanitizer's report, ends the run.
namespace rangelab::test {

/// Larger boards add time, but no new paths through a parser.
inline constexpr std::size_t largest_fuzzed_area = 20'000;

/// Each target defines this.
void fuzz(std::string_view input);

/// Whatever was accepted must be valid, and must survive being saved and opened.
inline void require_sound(const io::Map& map) {
    if (find_error(map.scenario)) {
        std::abort();
    }
    if (map.scenario.board.bounds().area() <= largest_fuzzed_area) {
        const std::string text = io::write_map(map);
        if (io::write_map(io::read_map(text, "saved.json").map) != text) {
            std::abort();
        }
    }
}

/// The input is the map's own file, then any that it refers to, each after a line "@@ NAME".
inline void fuzz_import(const std::filesystem::path& file, std::string_view input) {
    constexpr std::string_view divider = "\n@@ ";
    const auto read_part = [&](const std::filesystem::path& part) -> std::optional<std::string> {
        const std::string heading = std::string{divider} + part.filename().string() + '\n';
        const std::size_t at = input.find(heading);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view rest = input.substr(at + heading.size());
        return std::string{rest.substr(0, rest.find(divider))};
    };
    const auto list_parts = [&](const std::filesystem::path& /*folder*/) {
        std::vector<std::string> names;
        for (std::size_t at = input.find(divider); at != std::string_view::npos;
             at = input.find(divider, at + 1)) {
            const std::string_view rest = input.substr(at + divider.size());
            names.emplace_back(rest.substr(0, rest.find_first_of("/\n")));
        }
        return names;
    };
    io::Map map;
    try {
        const std::optional<importers::SourceMap> read = importers::read_source(
            file, input.substr(0, input.find(divider)),
            {.read_file = read_part, .list_folder = list_parts, .with_scenery = true});
        if (!read) {
            return;
        }
        const importers::SourceMap& source = *read;
        CellRect bounds = source.bounds;
        for (const importers::SourceLayer& layer : source.layers) {
            bounds = bounds.united(layer.bounds);
        }
        if (bounds.area() > largest_fuzzed_area) {
            return;
        }
        map = importers::apply_mapping(source, {}).map;
    } catch (const Error&) {
        return;
    }
    require_sound(map);
    require_sound(importers::refresh(map, map).map);
}

/// For a reader that makes a map directly.
template <class Read> void fuzz_reader(Read read, std::string_view input) {
    io::Map map;
    try {
        map = read(input, "input").map;
    } catch (const Error&) {
        return;
    }
    require_sound(map);
}

} // namespace rangelab::test

// NOLINTNEXTLINE(misc-definitions-in-headers,readability-identifier-naming): libFuzzer's entry.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    rangelab::test::fuzz({reinterpret_cast<const char*>(data), size});
    return 0;
}
