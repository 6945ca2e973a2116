#include <rangelab/io/map_file.hpp>

#include "tile_rows.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/io/map_entries.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

namespace rangelab::io {
namespace {

template <class T>
void write_table(JsonObject& file, std::string_view key, const std::vector<T>& table) {
    if (!table.empty()) {
        file.add(key, json_lines(table));
    }
}

void write_board(JsonObject& file, const Board& board) {
    std::vector<Terrain> terrains = board.terrains;
    assign_symbols(terrains);
    file.add("grid", board.grid)
        .add_unless("origin", board.bounds().origin, {})
        .add("terrains", json_lines(terrains));
    write_tiles(file, board.tiles, terrains);
    write_table(file, "edge_types", board.edge_types);
    write_table(file, "edges", board.edges);
    write_table(file, "links", board.links);
}

void write_scenario(JsonObject& file, const Scenario& scenario) {
    write_board(file, scenario.board);
    write_table(file, "transitions", scenario.transitions);
    file.add_unless("rules", detail::differences(scenario.rules), {});
    if (scenario.profiles != std::vector{default_profile()}) {
        write_table(file, "profiles", scenario.profiles);
    }
    write_table(file, "teams", scenario.occupancy.teams);
    write_table(file, "alliances", scenario.occupancy.alliances);
    write_table(file, "units", scenario.occupancy.units);
    write_table(file, "objects", scenario.occupancy.objects);
}

Json map_as_json(const Map& map) {
    JsonObject file;
    file.add_unless("$schema", map.schema, {})
        .add("format", "rangelab")
        .add("version", lowest_version_for(map))
        .add_unless("name", map.name, {})
        .add_unless("caption", map.caption, {});
    write_scenario(file, map.scenario);
    write_table(file, "expectations", map.expectations);
    if (!map.scenes.empty()) {
        file.add("scenes", write_scenes(map.scenes));
    }
    write_source_and_meta(file, map);
    return file.lines();
}

} // namespace

std::string write_map(const Map& map) {
    constexpr std::string_view refusal = "the map cannot be saved";
    if (const std::optional<Problem> error = find_error(map.scenario)) {
        throw Error{fmt::format("{}: {}: {}", refusal, error->place, error->cause)};
    }
    std::string text = map_as_json(map).text + '\n';
    // A file that does not open again is lost work, so the reader has the last word.
    read_map(text, refusal);
    return text;
}

} // namespace rangelab::io
