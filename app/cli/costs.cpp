#include "cli/commands.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/spreadsheets.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

constexpr Option table_option{
    .name = "--from", .value = "CSV", .help = "First take the costs in this table"};
constexpr Option costed_map_option{.name = "-o,--output",
                                   .value = "FILE",
                                   .help = "Write the map here, not the table",
                                   .written = true};
constexpr Option with_moves_option{.name = "--with-moves",
                                   .help = "Also print each profile's move and attack"};

ExitStatus run_costs(const Arguments& arguments, const Console& console) {
    io::Map map = load_map(arguments, console);
    if (const std::optional<std::filesystem::path> table = arguments.path(table_option)) {
        importers::CostTableResult result = importers::import_cost_table(map.scenario, *table);
        for (const std::string& note : result.notes) {
            console.warn(fmt::format("{}: {}", os::to_utf8(*table), note));
        }
        map.scenario = std::move(result.scenario);
    }
    if (const std::optional<std::filesystem::path> output = arguments.path(costed_map_option)) {
        if (!arguments.has(table_option)) {
            Arguments::fail(costed_map_option, "this writes the map, so it goes with --from; the "
                                               "table itself is printed");
        }
        if (arguments.has(with_moves_option)) {
            Arguments::fail(with_moves_option, "this is for the printed table, and -o prints none");
        }
        warn_of_overrides(map, os::to_utf8(*output), console);
        save_map(map, *output, console);
    } else {
        console.out << importers::write_cost_table(map.scenario, importers::Separator::comma,
                                                   arguments.has(with_moves_option)
                                                       ? importers::TableRows::costs_move_and_attack
                                                       : importers::TableRows::costs);
    }
    return ExitStatus::done;
}

} // namespace

Command costs_command() {
    return {.name = "costs",
            .summary = "Print the table of costs by terrain and profile as CSV, or import one",
            .example = "map.json --from costs.csv -o map.json",
            .options = joined({{map_argument, table_option, costed_map_option, with_moves_option},
                               map_options()}),
            .run = run_costs};
}

} // namespace rangelab::cli
