#include "editor/session/blank_map.hpp"

#include "maps/catalogue.hpp"

namespace rangelab::editor {

io::Map blank_map(const BlankMapOptions& options) {
    io::Map map{.name = options.name};
    Board& board = map.scenario.board;
    if (options.preset.empty()) {
        board.terrains = {
            {.id = TerrainId{"plain"}, .symbol = "."},
            {.id = TerrainId{"road"}, .symbol = "=", .cost = Cost::parse("0.5")},
            {.id = TerrainId{"forest"}, .symbol = "f", .cost = Cost::points(2)},
            {.id = TerrainId{"swamp"}, .symbol = "~", .cost = Cost::points(3)},
            {.id = TerrainId{"water"}, .symbol = "w", .cost = Cost::blocked()},
            {.id = TerrainId{"wall"}, .symbol = "#", .cost = Cost::blocked(), .blocks_sight = true},
            {.id = TerrainId{"hill"}, .symbol = "n", .cost = Cost::points(2)},
            {.id = TerrainId{"bridge"}, .symbol = "+"},
        };
        map.scenario.profiles.front().id = ProfileId{"infantry"};
    } else {
        Scenario preset = maps::shipped_map(options.preset).scenario;
        board.terrains = std::move(preset.board.terrains);
        board.edge_types = std::move(preset.board.edge_types);
        map.scenario.profiles = std::move(preset.profiles);
        map.scenario.rules = preset.rules;
    }
    board.grid = options.grid;
    board.tiles = Tiles{{{}, options.width, options.height}, terrain_index(0)};
    map.scenario.occupancy.teams = {{.id = TeamId{"blue"}}, {.id = TeamId{"red"}}};
    return map;
}

} // namespace rangelab::editor
