#include <rangelab/io/map_file.hpp>

#include "file_parts.hpp"
#include "tile_rows.hpp"

#include <rangelab/io/map_entries.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

namespace rangelab::io {
namespace {

void write_board(JsonObject& file, const Map& map, const Tables& own) {
    const Board& board = map.scenario.board;
    file.add("grid", board.grid).add_unless("origin", board.bounds().origin, {});
    if (!map.rulebook || !own.terrains.empty()) {
        file.add("terrains", json_lines(own.terrains));
    }
    write_tiles(file, board.tiles, board.terrains);
    write_table(file, "edge_types", own.edge_types);
    write_table(file, "edges", board.edges);
    write_table(file, "links", board.links);
}

void write_scenario(JsonObject& file, const Map& map) {
    const Scenario& scenario = map.scenario;
    const Tables own = own_tables(map);
    write_board(file, map, own);
    write_table(file, "transitions", own.transitions);
    file.add_unless("rules", own.rules, {});
    write_table(file, "profiles", own.profiles);
    write_table(file, "variants", own.variants);
    write_table(file, "teams", scenario.occupancy.teams);
    write_table(file, "alliances", scenario.occupancy.alliances);
    write_table(file, "units", scenario.occupancy.units);
    write_table(file, "objects", scenario.occupancy.objects);
}

Json map_as_json(Map map) {
    assign_symbols(map.scenario.board.terrains);
    JsonObject file;
    file.add_unless("$schema", map.schema, {})
        .add("format", "rangelab")
        .add("version", lowest_version_for(map))
        .add_unless("name", map.name, {})
        .add_unless("caption", map.caption, {});
    if (map.rulebook) {
        file.add("rulebook", map.rulebook->path);
    }
    write_scenario(file, map);
    write_table(file, "regions", map.regions);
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
    read_map(text, refusal, {.rulebook = map.rulebook});
    return text;
}

} // namespace rangelab::io
