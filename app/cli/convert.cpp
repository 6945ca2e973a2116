#include "cli/commands.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/map_tables.hpp>

namespace rangelab::cli {
namespace {

constexpr Option in_argument{.name = "IN", .help = map_argument.help, .required = true};
constexpr Option out_argument{.name = "OUT",
                              .help = "The file to write; its extension names the format",
                              .required = true,
                              .written = true};
constexpr Option whole_option{.name = "--whole",
                              .help = "Write the rulebook's tables into the map, to send it alone"};

ExitStatus run_convert(const Arguments& arguments, const Console& console) {
    io::Map map = load_map(*arguments.path(in_argument), arguments, console);
    const std::filesystem::path file = *arguments.path(out_argument);
    if (arguments.has(whole_option)) {
        importers::refuse_source(map, file);
        map = io::whole(std::move(map));
    }
    save_map(map, file, console);
    return ExitStatus::done;
}

} // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = "Write a map in another format",
            .example = "level.tmx level.json",
            .options = joined({{in_argument, out_argument, whole_option}, map_options()}),
            .run = run_convert};
}

} // namespace rangelab::cli
