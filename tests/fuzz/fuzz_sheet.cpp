#include "fuzzing.hpp"

#include <rangelab/importers/spreadsheets.hpp>

void rangelab::test::fuzz(std::string_view input) {
    fuzz_import("/game/main.csv", input);
    io::Map map;
    map.scenario.board = {.terrains = {{.id = TerrainId{"grass"}}, {.id = TerrainId{"forest"}}},
                          .tiles = {{{0, 0}, 2, 2}, terrain_index(0)}};
    try {
        map.scenario = importers::read_cost_table(map.scenario, input).scenario;
    } catch (const Error&) {
        return;
    }
    require_sound(map);
}
