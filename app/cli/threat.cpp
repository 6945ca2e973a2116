#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/analysis/threat.hpp>
#include <rangelab/io/json_codec.hpp>

#include <fmt/core.h>

#include <utility>

namespace rangelab::cli {
namespace {

constexpr Option threat_team_option{
    .name = "--team", .value = "T", .help = "The team whose units strike", .required = true};

void stream_threat_json(std::ostream& out, const analysis::ThreatMap& threat) {
    std::string_view separator = "\n  ";
    out << "{\"cells\": [";
    threat.for_each_in(threat.bounds(), [&](Cell cell, std::size_t count) {
        out << std::exchange(separator, ",\n  ")
            << io::JsonObject{}
                   .add("at", cell)
                   .add("count", count)
                   .add("units", threat.units(cell))
                   .line()
                   .text;
    });
    out << "\n]}\n";
}

void print_threat(std::ostream& out, const Board& board, const TeamId& team,
                  const analysis::ThreatMap& threat) {
    std::size_t cells = 0;
    threat.for_each_in(threat.bounds(), [&](Cell /*cell*/, std::size_t /*count*/) { ++cells; });
    out << fmt::format("Team {} threatens {}.\n", printable(team.text()), counted(cells, "cell"));
    if (cells == 0) {
        return;
    }
    const bool drawn = print_board(out << '\n', board, threat.bounds(), [&](Cell cell) {
        return threat.count(cell) == 0 ? "" : std::to_string(threat.count(cell));
    });
    out << (drawn ? "\n2 how many units can strike the cell; --json names them\n"
                  : "That is too large to draw here; use --json, or render it.\n");
}

ExitStatus run_threat(const Arguments& arguments, const Console& console) {
    Scenario scenario = load_map(arguments, console).scenario;
    const TeamId team = chosen_team(scenario.occupancy, threat_team_option, arguments);
    const Snapshot snapshot{with_chosen_move(std::move(scenario), arguments)};
    RangeSolver solver;
    const analysis::ThreatMap threat =
        analysis::threat_from(solver, snapshot, team).run(console.progress);
    if (arguments.has(json_option)) {
        stream_threat_json(console.out, threat);
    } else {
        print_threat(console.out, snapshot.scenario().board, team, threat);
    }
    return ExitStatus::done;
}

} // namespace

Command threat_command() {
    return {.name = "threat",
            .summary = "Show how many of a team's units can strike each cell",
            .example = "map.json --team red",
            .options = joined(
                {{map_argument, threat_team_option, move_option, json_option}, map_options()}),
            .run = run_threat};
}

} // namespace rangelab::cli
