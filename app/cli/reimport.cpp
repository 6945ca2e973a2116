#include "cli/commands.hpp"
#include "cli/import_options.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::cli {
namespace {

constexpr Option linked_map_argument{
    .name = "MAP", .help = "A Rangelab map that was imported from another file", .required = true};
constexpr Option reimported_map_option{.name = "-o,--output",
                                       .value = "FILE",
                                       .help = "Write the map here (default: over MAP)",
                                       .written = true};

ExitStatus run_reimport(const Arguments& arguments, const Console& console) {
    const std::filesystem::path file = *arguments.path(linked_map_argument);
    io::Map map = importers::open_map(file).map;
    if (!map.source || !importers::is_own_file(map, file)) {
        throw Error{os::to_utf8(file) + ": this map has no \"source\"; make one that has with "
                                        "convert, from the other tool's file"};
    }
    map.source->mapping = corrected(map.source->mapping, arguments);
    const io::LoadedMap again = importers::import_again(map);
    for (const std::string& warning : again.warnings) {
        console.warn(warning);
    }
    const std::filesystem::path output = arguments.path(reimported_map_option).value_or(file);
    warn_of_overrides(again.map, os::to_utf8(output), console);
    save_map(again.map, output, console);
    return ExitStatus::done;
}

} // namespace

Command reimport_command() {
    return {.name = "reimport",
            .summary = "Import a map's source again, keeping its units, profiles and rules",
            .example = "level.json",
            .options = joined({{linked_map_argument, reimported_map_option}, import_options()}),
            .run = run_reimport};
}

} // namespace rangelab::cli
