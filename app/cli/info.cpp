#include "cli/commands.hpp"
#include "cli/map_options.hpp"
#include "cli/text_output.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

namespace rangelab::cli {
namespace {

struct TerrainCensus {
    std::vector<std::size_t> cells; ///< By position in `Board::terrains`.
    std::size_t total = 0;
};

TerrainCensus take_census(const Board& board) {
    TerrainCensus census{std::vector<std::size_t>(board.terrains.size())};
    for (const Cell cell : board.bounds()) {
        const std::size_t position = position_of(board.tiles.terrain(cell));
        if (position < census.cells.size()) {
            ++census.cells[position];
            ++census.total;
        }
    }
    return census;
}

io::Json info_json(const io::Map& map) {
    const Board& board = map.scenario.board;
    const TerrainCensus census = take_census(board);
    std::vector<io::Json> terrains;
    terrains.reserve(board.terrains.size());
    for (std::size_t position = 0; position < board.terrains.size(); ++position) {
        terrains.push_back(io::JsonObject{}
                               .add("id", board.terrains[position].id)
                               .add("cost", board.terrains[position].cost)
                               .add("cells", census.cells[position])
                               .line());
    }
    return io::JsonObject{}
        .add("grid", board.grid)
        .add("origin", board.bounds().origin)
        .add("width", board.bounds().width)
        .add("height", board.bounds().height)
        .add("cells", census.total)
        .add("terrains", io::json_lines(terrains))
        .lines();
}

void print_terrains(std::ostream& out, std::vector<Terrain> terrains, const TerrainCensus& census) {
    io::assign_symbols(terrains);
    std::vector<std::vector<std::string>> rows{{"terrain", "symbol", "cost", "cells"}};
    for (std::size_t position = 0; position < terrains.size(); ++position) {
        const Terrain& terrain = terrains[position];
        rows.push_back({terrain.id.text(), terrain.symbol, to_string(terrain.cost),
                        std::to_string(census.cells[position])});
    }
    print_table(out << '\n', rows);
}

void print_profiles(std::ostream& out, const Scenario& scenario) {
    std::vector<std::vector<std::string>> rows{{"profile", "move", "attack"}};
    for (const Profile& profile : scenario.profiles) {
        const detail::ResolvedProfile resolved = detail::resolve_profile(scenario, profile);
        rows.push_back({profile.id.text(), to_string(resolved.move),
                        fmt::format("{} to {}", resolved.attack.min, resolved.attack.max)});
    }
    print_table(out << '\n', rows);
}

void print_units(std::ostream& out, const std::vector<Unit>& units) {
    std::vector<std::vector<std::string>> rows{{"unit", "at", "team", "profile"}};
    for (const Unit& unit : units) {
        rows.push_back({unit.id.text(), to_string(unit.at), unit.team.text(), unit.profile.text()});
    }
    if (!units.empty()) {
        print_table(out << '\n', rows);
    }
}

void print_info(std::ostream& out, const io::Map& map) {
    const Board& board = map.scenario.board;
    const CellRect bounds = board.bounds();
    const TerrainCensus census = take_census(board);
    for (const std::string& line : {map.name, map.caption}) {
        out << printable(line) << (line.empty() ? "" : "\n");
    }
    out << fmt::format("{}, {} x {} from {}: {}, {}, {}, {}\n", detail::spell(board.grid),
                       bounds.width, bounds.height, to_string(bounds.origin),
                       counted(census.total, "cell"),
                       counted(map.scenario.occupancy.objects.size(), "object"),
                       counted(board.edges.size(), "edge"), counted(board.links.size(), "link"));
    print_terrains(out, board.terrains, census);
    print_profiles(out, map.scenario);
    print_units(out, map.scenario.occupancy.units);
    print_board(out << '\n', board, bounds, [](Cell /*cell*/) { return std::string{}; });
}

ExitStatus run_info(const Arguments& arguments, const Console& console) {
    const io::Map map = load_map(arguments, console);
    if (arguments.has(json_option)) {
        console.out << info_json(map).text << '\n';
    } else {
        print_info(console.out, map);
    }
    return ExitStatus::done;
}

} // namespace

Command info_command() {
    return {.name = "info",
            .summary = "Describe a map: its size, terrains, profiles and units",
            .example = "map.json",
            .options = joined({{map_argument, json_option}, map_options()}),
            .run = run_info};
}

} // namespace rangelab::cli
