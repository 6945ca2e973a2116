#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/routing.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

/// The route to `target`, if the mover may end a move there within that many turns.
std::optional<Route> route_to_stop(const Mover& mover, Cell target, Turn within) {
    const bool may_stop =
        target == mover.start || mover.step_rules.judge_stop(target) == Refusal::none;
    RangeSolver solver;
    return may_stop ? analysis::route_within(mover, target, within, solver) : std::nullopt;
}

io::Json path_json(const std::optional<Route>& route, bool with_turn) {
    io::JsonObject answer;
    answer.add("reachable", route.has_value())
        .add("cost", route ? std::optional{route->cost()} : std::nullopt)
        .add("path", route ? route->cells() : std::vector<Cell>{});
    if (with_turn) {
        answer.add("turn", route ? std::optional{route->steps.back().turn.number} : std::nullopt);
    }
    return answer.line();
}

std::string step_remark(const RouteStep& step, bool starts_turn) {
    std::vector<std::string> remarks;
    if (starts_turn) {
        remarks.push_back(fmt::format("starts turn {}", step.turn.number));
    }
    if (step.link) {
        remarks.emplace_back("by a link");
    }
    if (step.ended) {
        remarks.emplace_back("ends the move");
    }
    return base::in_prose(remarks);
}

void print_route(std::ostream& out, const Board& board, const Route& route) {
    std::map<Cell, std::string> labels;
    CellRect extent;
    std::vector<std::vector<std::string>> rows{{"cell", "terrain", "step", "total", ""}};
    RouteStep before;
    for (const RouteStep& step : route.steps) {
        const bool starts_turn = step.turn != before.turn;
        const Terrain* terrain = board.terrain_at(step.cell);
        rows.push_back({to_string(step.cell), terrain != nullptr ? terrain->id.text() : "(void)",
                        to_string(step.cost - (starts_turn ? Cost{} : before.cost)),
                        to_string(step.cost), step_remark(step, starts_turn)});
        labels[step.cell] = labels.empty() ? "@" : cost_label(step.turn, step.cost);
        extent = extent.united({step.cell, 1, 1});
        before = step;
    }
    if (print_board(out << '\n', board, extent, [&](Cell cell) { return labels[cell]; })) {
        out << '\n';
    }
    print_table(out, rows);
}

ExitStatus run_path(const Arguments& arguments, const Console& console) {
    const Turn within = chosen_turns(arguments);
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Board& board = snapshot.scenario().board;
    const Mover mover = chosen_mover(snapshot, arguments);
    const Cell target = *chosen_cell(board, to_option, arguments);
    const std::optional<Route> route = route_to_stop(mover, target, within);
    if (arguments.has(json_option)) {
        console.out << path_json(route, arguments.has(turns_option)).text << '\n';
        return ExitStatus::done;
    }
    console.out << fmt::format("From {}, {} ", to_string(mover.start),
                               mover_name(snapshot, arguments));
    if (route) {
        console.out << fmt::format(
            "reaches {} in {} at cost {}{}.\n", to_string(target),
            counted(route->steps.size() - 1, "step"), to_string(route->cost()),
            within == Turn{} ? "" : fmt::format(" in turn {}", route->steps.back().turn.number));
        print_route(console.out, board, *route);
    } else {
        console.out << fmt::format(
            "cannot stop on {} {}. The explain command says why.\n", to_string(target),
            within == Turn{} ? "this turn" : fmt::format("within {} turns", within.number));
    }
    return ExitStatus::done;
}

} // namespace

Command path_command() {
    return {
        .name = "path",
        .summary = "Show the cheapest route to one cell",
        .example = "map.json --unit knight --to 4,2",
        .options = joined(
            {{map_argument}, who_options(), {to_option, turns_option, json_option}, map_options()}),
        .run = run_path};
}

} // namespace rangelab::cli
