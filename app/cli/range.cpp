#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/importers/range_dump.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <fmt/format.h>

namespace rangelab::cli {
namespace {

std::string reach_label(const RangeField& field, Cell cell) {
    const std::optional<Reach> reach = field.at(cell);
    if (!reach || cell == field.start()) {
        return reach ? "@" : "";
    }
    const std::string label = cost_label(reach->turn, reach->cost) + (reach->ended ? "|" : "");
    return reach->may_stop ? label : '(' + label + ')';
}

void print_range(std::ostream& out, const Board& board, const RangeField& field, Turn last_turn,
                 std::string_view who) {
    std::size_t stops = 0;
    bool any_ended = false;
    CellRect reached;
    field.for_each([&](Cell cell, const Reach& reach) {
        stops += reach.may_stop ? 1 : 0;
        any_ended = any_ended || reach.ended;
        reached = reached.united({cell, 1, 1});
    });
    const std::string points = field.budget().is_finite() ? to_string(field.budget()) : "unlimited";
    const std::string turns =
        last_turn == Turn{} ? "" : fmt::format(" in {} turns", last_turn.number);
    out << fmt::format("From {} with move {}, {} reaches {}{} and can stop on {}.\n\n",
                       to_string(field.start()), points, who, counted(field.size(), "cell"), turns,
                       stops);
    if (print_board(out, board, reached, [&](Cell cell) { return reach_label(field, cell); })) {
        out << "\n@ start   2 cost   (2) may cross but not stop"
            << (any_ended ? "   2| the move ends" : "")
            << (turns.empty() ? "\n" : "   3:2 cost 2 in turn 3\n");
    } else {
        out << "That is too large to draw here; use --json, or render it.\n";
    }
}

ExitStatus run_range(const Arguments& arguments, const Console& console) {
    const Turn last_turn = chosen_turns(arguments);
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const RangeField field =
        RangeSolver{}.solve(chosen_mover(snapshot, arguments), {.last_turn = last_turn});
    if (arguments.has(json_option)) {
        importers::write_range_json(console.out, field);
    } else {
        print_range(console.out, snapshot.scenario().board, field, last_turn,
                    mover_name(snapshot, arguments));
    }
    return ExitStatus::done;
}

} // namespace

Command range_command() {
    return {.name = "range",
            .summary = "Show every cell that a unit can reach, and what each costs",
            .example = "map.json --unit knight --turns 2",
            .options =
                joined({{map_argument}, who_options(), {turns_option, json_option}, map_options()}),
            .run = run_range};
}

} // namespace rangelab::cli
