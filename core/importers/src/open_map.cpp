#include <rangelab/importers/open_map.hpp>

#include "support/text.hpp"

#include <rangelab/formats/map_file.hpp>
#include <rangelab/formats/moving_ai.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <array>

namespace rangelab::importers {
namespace {

namespace fs = std::filesystem;

constexpr auto own_extensions = std::to_array<std::string_view>({".json"});
constexpr auto moving_ai_extensions = std::to_array<std::string_view>({".map"});
constexpr auto format_table = std::to_array<FileFormat>({
    {"Rangelab", own_extensions, true, true},
    {"Moving AI", moving_ai_extensions, true, false},
});

std::string extension_of(const fs::path& file) {
    return lower_case(os::to_utf8(file.extension()));
}

fs::path real_folder_of(const fs::path& file) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(file, ignored), ignored).parent_path();
}

bool is_source_of(const formats::Map& map, const fs::path& file) {
    std::error_code ignored;
    return map.source && fs::equivalent(os::path_from_utf8(map.source->path), file, ignored);
}

} // namespace

std::span<const FileFormat> file_formats() {
    return format_table;
}

formats::LoadedMap open_map(const fs::path& file, const OpenOptions& /*options*/) {
    const std::string text = os::read_file(file, formats::largest_file);
    if (extension_of(file) == ".map") {
        return formats::read_moving_ai(text, os::to_utf8(file));
    }
    formats::LoadedMap loaded = formats::read_map(text, os::to_utf8(file));
    if (std::optional<formats::SourceLink>& source = loaded.map.source) {
        source->path = os::to_utf8(
            (real_folder_of(file) / os::path_from_utf8(source->path)).lexically_normal());
    }
    return loaded;
}

bool is_own_file(const formats::Map& map, const fs::path& file) {
    return extension_of(file) != ".map" && !is_source_of(map, file);
}

std::string map_file_text(formats::Map map, const fs::path& file) {
    if (is_source_of(map, file)) {
        throw Error{os::to_utf8(file) +
                    ": the map was imported from this file; choose another name"};
    }
    if (map.source) {
        map.source->path = os::to_utf8(
            os::path_from_utf8(map.source->path).lexically_proximate(real_folder_of(file)));
    }
    return formats::write_map(map);
}

std::vector<std::string> export_map(const formats::Map& map, const fs::path& file) {
    if (extension_of(file) != ".json") {
        throw Error{fmt::format("{}: the name must end in .json", os::to_utf8(file))};
    }
    os::write_file_atomically(file, map_file_text(map, file));
    return {};
}

} // namespace rangelab::importers
