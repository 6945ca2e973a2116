#include "cli/commands.hpp"
#include "cli/import_options.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/spreadsheets.hpp>
#include <rangelab/movement/range_solver.hpp>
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
constexpr Option linked_map_argument{
    .name = "MAP", .help = "A Rangelab map that was imported from another file", .required = true};
constexpr Option reimported_map_option{.name = "-o,--output",
                                       .value = "FILE",
                                       .help = "Write the map here (default: over MAP)",
                                       .written = true};

void export_with_warnings(const io::Map& map, const std::filesystem::path& file,
                          const Console& console) {
    warn_of_overrides(map, os::to_utf8(file), console);
    for (const std::string& warning : importers::export_map(map, file)) {
        console.warn(warning);
    }
}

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
        export_with_warnings(map, *output, console);
    } else {
        console.out << importers::write_cost_table(map.scenario, importers::Separator::comma,
                                                   arguments.has(with_moves_option)
                                                       ? importers::TableRows::costs_move_and_attack
                                                       : importers::TableRows::costs);
    }
    return ExitStatus::done;
}

ExitStatus run_field(const Arguments& arguments, const Console& console) {
    const Turn last_turn = chosen_turns(arguments);
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Mover mover = chosen_mover(snapshot, arguments);
    console.out << importers::write_cost_field(RangeSolver{}.solve(mover, {.last_turn = last_turn}),
                                               mover.move);
    return ExitStatus::done;
}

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
    export_with_warnings(again.map, arguments.path(reimported_map_option).value_or(file), console);
    return ExitStatus::done;
}

} // namespace

std::vector<Command> sheet_commands() {
    return {
        {.name = "reimport",
         .summary = "Import a map's source again, keeping its units, profiles and rules",
         .example = "level.json",
         .options = joined({{linked_map_argument, reimported_map_option}, import_options()}),
         .run = run_reimport},
        {.name = "costs",
         .summary = "Print the table of costs by terrain and profile as CSV, or import one",
         .example = "map.json --from costs.csv -o map.json",
         .options = joined(
             {{map_argument, table_option, costed_map_option, with_moves_option}, map_options()}),
         .run = run_costs},
        {.name = "field",
         .summary = "Print the cost of reaching each cell as a CSV grid",
         .example = "map.json --unit knight --move inf",
         .options = joined({{map_argument}, who_options(), {turns_option}, map_options()}),
         .run = run_field},
    };
}

} // namespace rangelab::cli
