#include "cli/commands.hpp"
#include "cli/map_options.hpp"

#include <rangelab/importers/spreadsheets.hpp>
#include <rangelab/movement/range_solver.hpp>

namespace rangelab::cli {
namespace {

ExitStatus run_field(const Arguments& arguments, const Console& console) {
    const Turn last_turn = chosen_turns(arguments);
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Mover mover = chosen_mover(snapshot, arguments);
    console.out << importers::write_cost_field(RangeSolver{}.solve(mover, {.last_turn = last_turn}),
                                               mover.move);
    return ExitStatus::done;
}

} // namespace

Command field_command() {
    return {.name = "field",
            .summary = "Print the cost of reaching each cell as a CSV grid",
            .example = "map.json --unit knight --move inf",
            .options = joined({{map_argument}, who_options(), {turns_option}, map_options()}),
            .run = run_field};
}

} // namespace rangelab::cli
