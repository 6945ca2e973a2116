#include "support/source_builder.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

constexpr std::size_t most_files = 4096;
constexpr std::size_t most_layers = 1024;
constexpr std::size_t most_kinds = 65'536;
constexpr std::size_t most_tile_properties = 1'000'000;
constexpr std::size_t most_layer_cells = std::size_t{4} * 4096 * 4096;
constexpr std::size_t most_object_parts = 2'000'000;
constexpr std::size_t most_warnings = 50;

} // namespace

SourceBuilder::SourceBuilder(const std::filesystem::path& file, const ReadOptions& options)
    : options_{&options} {
    source_.file = file;
    source_.files = {file};
    source_.name = codec::as_utf8(os::to_utf8(file.stem()));
}

const std::vector<std::string>& SourceBuilder::names_in(const std::filesystem::path& folder) {
    const auto known = listings_.find(folder);
    return known != listings_.end()
               ? known->second
               : listings_[folder] = options_->list_folder(folder.empty() ? "." : folder);
}

std::optional<std::string> SourceBuilder::find(std::filesystem::path& file) {
    base::throw_if_cancelled(options_->cancel);
    if (std::optional<std::string> text = options_->read_file(file)) {
        return text;
    }
    std::filesystem::path found = file.root_path();
    for (const std::filesystem::path& part : file.relative_path()) {
        const std::string wanted = os::to_utf8(part);
        std::string best = wanted;
        for (std::string_view name : names_in(found)) {
            name.remove_suffix(name.ends_with('/') ? 1 : 0);
            if (name.size() == wanted.size() &&
                base::lower_case(name) == base::lower_case(wanted)) {
                best = name;
                if (name == wanted) {
                    break;
                }
            }
        }
        found /= os::path_from_utf8(best);
    }
    std::optional<std::string> text = found != file ? options_->read_file(found) : std::nullopt;
    if (text) {
        warn(fmt::format("{} is missing, so {} is read, which differs only in letter case",
                         os::to_utf8(file), os::to_utf8(found)));
        file = found;
    }
    return text;
}

std::optional<std::string> SourceBuilder::read(const std::filesystem::path& file) {
    std::filesystem::path found = file;
    std::optional<std::string> text = find(found);
    if (files_.insert(found).second) {
        source_.files.push_back(found);
    }
    bytes_read_ += text ? text->size() : 0;
    if (files_.size() > most_files || bytes_read_ > io::largest_file) {
        fail(fmt::format("it refers to more than {} files or {} MiB", most_files,
                         io::largest_file >> 20U));
    }
    if (text) {
        refuse_merge_conflict(*text, file);
    }
    return text;
}

void SourceBuilder::warn(std::string warning) {
    if (warned_.size() <= most_warnings && warned_.insert(warning).second) {
        source_.warnings.push_back(warned_.size() > most_warnings ? "more warnings are left out"
                                                                  : std::move(warning));
    }
}

void SourceBuilder::warn_of_scenery(std::string warning) {
    source_.scenery_warnings.insert(warning);
    warn(std::move(warning));
}

void SourceBuilder::fail(std::string_view cause) const {
    throw Error{fmt::format("{}: {}", os::to_utf8(source_.file), cause)};
}

void SourceBuilder::expect_cells(std::size_t count) {
    base::throw_if_cancelled(options_->cancel);
    cells_expected_ += count;
    if (cells_expected_ > most_layer_cells) {
        fail(fmt::format("its layers have more than {} cells between them", most_layer_cells));
    }
}

void SourceBuilder::expect_object_parts(std::size_t count) {
    object_parts_ += count;
    if (object_parts_ > most_object_parts) {
        fail(fmt::format("the objects have more than {} corners and properties between them",
                         most_object_parts));
    }
}

KindIndex SourceBuilder::add_kind(TileKind kind) {
    properties_held_ += kind.properties.size();
    if (source_.kinds.size() == most_kinds || properties_held_ > most_tile_properties) {
        fail(fmt::format("it uses more than {} different tiles or {} tile properties", most_kinds,
                         most_tile_properties));
    }
    kind.key = kind_keys_.claim(kind.key);
    source_.kinds.push_back(std::move(kind));
    return static_cast<KindIndex>(source_.kinds.size() - 1);
}

void SourceBuilder::expect_layer(std::size_t held) const {
    if (held >= most_layers) {
        fail(fmt::format("it has more than {} layers", most_layers));
    }
}

void SourceBuilder::add_layer(SourceLayer layer) {
    expect_layer(source_.layers.size());
    layer.name = layer_names_.claim(layer.name.empty() ? "layer" : layer.name);
    count_tiles(layer);
    source_.layers.push_back(std::move(layer));
}

std::size_t SourceBuilder::choose_level(std::vector<std::string> names) {
    const std::string& wanted = options_->level;
    auto position = static_cast<std::size_t>(std::ranges::find(names, wanted) - names.begin());
    if (position == names.size()) {
        position = wanted.empty() ? 0 : base::parse_whole<std::size_t>(wanted).value_or(0) - 1;
    }
    if (position >= names.size()) {
        fail(fmt::format("there is no level {}; the levels, numbered from 1, are {}",
                         detail::in_quotes(wanted), listed(names)));
    }
    source_.name = source_.level = names[position];
    source_.levels = std::move(names);
    return position;
}

void SourceBuilder::carry(std::string_view map_text) {
    const std::string place = fmt::format("{}, in \"{}\"", os::to_utf8(source_.file), carried_key);
    source_.has_exact_names = true;
    source_.carried = io::read_map(map_text, place).map;
}

void count_tiles(SourceLayer& layer) {
    if (layer.runs.empty()) {
        return; // A layer that could not be decoded keeps the count that its reader gave it.
    }
    layer.tile_counts.clear();
    layer.tile_count = 0;
    layer.bounds = {};
    for (const TileRun& run : layer.runs) {
        layer.tile_counts[run.kind] += static_cast<std::size_t>(run.length);
        layer.tile_count += static_cast<std::size_t>(run.length);
        layer.bounds = layer.bounds.united({run.first, run.length, 1});
    }
}

std::string extension_of(const std::filesystem::path& file) {
    return base::lower_case(os::to_utf8(file.extension()));
}

std::filesystem::path beside(const std::filesystem::path& file, std::string_view reference) {
    std::string portable = codec::as_utf8(reference);
    std::ranges::replace(portable, '\\', '/');
    return (file.parent_path() / os::path_from_utf8(portable)).lexically_normal();
}

} // namespace rangelab::importers
