#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/io/json_codec.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

/// The route to `target`, if the mover may end this turn's move there.
std::optional<Route> route_to_stop(const Mover& mover, Cell target) {
    const bool may_stop =
        target == mover.start || mover.step_rules.judge_stop(target) == Refusal::none;
    return may_stop ? RangeSolver{}.find_route(mover, target) : std::nullopt;
}

io::Json path_json(const std::optional<Route>& route) {
    return io::JsonObject{}
        .add("reachable", route.has_value())
        .add("cost", route ? std::optional{route->cost()} : std::nullopt)
        .add("path", route ? route->cells() : std::vector<Cell>{})
        .line();
}

void print_route(std::ostream& out, const Board& board, const Route& route) {
    std::map<Cell, std::string> labels;
    CellRect extent;
    std::vector<std::vector<std::string>> rows{{"cell", "terrain", "step", "total", ""}};
    Cost before;
    for (const RouteStep& step : route.steps) {
        const Terrain* terrain = board.terrain_at(step.cell);
        rows.push_back({to_string(step.cell), terrain != nullptr ? terrain->id.text() : "(void)",
                        to_string(step.cost - before), to_string(step.cost),
                        step.link ? "by a link" : ""});
        labels[step.cell] = labels.empty() ? "@" : to_string(step.cost);
        extent = extent.united({step.cell, 1, 1});
        before = step.cost;
    }
    if (print_board(out << '\n', board, extent, [&](Cell cell) { return labels[cell]; })) {
        out << '\n';
    }
    print_table(out, rows);
}

ExitStatus run_path(const Arguments& arguments, const Console& console) {
    const Snapshot snapshot{load_map(arguments, console).scenario};
    const Board& board = snapshot.scenario().board;
    const Mover mover = chosen_mover(snapshot, arguments);
    const Cell target = *chosen_cell(board, to_option, arguments);
    const std::optional<Route> route = route_to_stop(mover, target);
    if (arguments.has(json_option)) {
        console.out << path_json(route).text << '\n';
        return ExitStatus::done;
    }
    console.out << fmt::format("From {}, {} ", to_string(mover.start),
                               mover_name(snapshot, arguments));
    if (route) {
        console.out << fmt::format("reaches {} in {} at cost {}.\n", to_string(target),
                                   counted(route->steps.size() - 1, "step"),
                                   to_string(route->cost()));
        print_route(console.out, board, *route);
    } else {
        console.out << fmt::format("cannot stop on {} this turn. The explain command says why.\n",
                                   to_string(target));
    }
    return ExitStatus::done;
}

} // namespace

Command path_command() {
    return {.name = "path",
            .summary = "Show the cheapest route to one cell",
            .example = "map.json --unit knight --to 4,2",
            .options =
                joined({{map_argument}, who_options(), {to_option, json_option}, map_options()}),
            .run = run_path};
}

} // namespace rangelab::cli
