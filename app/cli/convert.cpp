#include "cli/commands.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/open_map.hpp>

namespace rangelab::cli {
namespace {

constexpr Option in_argument{.name = "IN", .help = map_argument.help, .required = true};
constexpr Option out_argument{.name = "OUT",
                              .help = "The file to write; its extension names the format",
                              .required = true,
                              .written = true};

ExitStatus run_convert(const Arguments& arguments, const Console& console) {
    const io::Map map = load_map(*arguments.path(in_argument), arguments, console);
    for (const std::string& warning : importers::export_map(map, *arguments.path(out_argument))) {
        console.warn(warning);
    }
    return ExitStatus::done;
}

} // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = "Write a map in another format",
            .example = "level.tmx level.json",
            .options = joined({{in_argument, out_argument}, map_options()}),
            .run = run_convert};
}

} // namespace rangelab::cli
