#include <rangelab/game/load.hpp>

#include <rangelab/analysis/oddities.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <utility>

namespace rangelab {
namespace {

LoadedScenario scenario_in(std::string_view text, const std::string& name,
                           io::RulebookSource find_rulebook, const LoadOptions& options) {
    io::LoadedMap loaded = io::read_map(
        text, name,
        {.find_oddities = analysis::oddities_of, .find_rulebook = std::move(find_rulebook)});
    try {
        return {io::scenario_under(loaded.map, io::VariantId{options.variant}),
                std::move(loaded.map.name), std::move(loaded.warnings)};
    } catch (const Error& error) {
        throw Error{name + ": " + error.what()};
    }
}

} // namespace

LoadedScenario load_map(const std::filesystem::path& file, const LoadOptions& options) {
    const std::string name = os::to_utf8(file);
    const auto read = [](const std::string& path) {
        return os::read_file(os::path_from_utf8(path), io::largest_file);
    };
    return scenario_in(read(name), name, io::rulebooks_beside(name, read), options);
}

LoadedScenario load_map_text(std::string_view text, std::string_view name,
                             const ReadFile& read_file, const LoadOptions& options) {
    const auto read = [&](const std::string& path) {
        std::optional<std::string> bytes = read_file ? read_file(path) : std::nullopt;
        if (!bytes) {
            throw Error{path + ": there is no such file"};
        }
        return std::move(*bytes);
    };
    const std::string file{name};
    return scenario_in(text, file, io::rulebooks_beside(file, read), options);
}

} // namespace rangelab
