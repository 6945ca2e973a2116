#include "bench/boards.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string>

namespace rangelab::bench {
namespace {

Scenario filled_with(TerrainIndex fill, std::int32_t side) {
    Scenario scenario;
    scenario.board.terrains = {{TerrainId{"plain"}, ".", Cost::points(1)},
                               {TerrainId{"forest"}, "f", Cost::points(2)},
                               {TerrainId{"swamp"}, "~", Cost::points(3)},
                               {TerrainId{"wall"}, "#", Cost::blocked()}};
    scenario.board.tiles = Tiles{{{}, side, side}, fill};
    return scenario;
}

TerrainIndex any_ground(test::Dice& dice) {
    return terrain_index(dice.below(3));
}

void add_edges(Board& board, test::Dice& dice) {
    board.edge_types = {{EdgeTypeId{"fence"}, Cost::blocked()},
                        {EdgeTypeId{"stream"}, Cost::parse("0.75")}};
    for (const Cell cell : board.bounds().grown(-1)) {
        if (dice.percent(4)) {
            const Cell other = dice.one_of({Cell{cell.x + 1, cell.y}, Cell{cell.x, cell.y + 1}});
            board.edges.push_back({cell, other, dice.pick(board.edge_types).id});
        }
    }
}

} // namespace

Scenario mixed_ground(std::int32_t side, test::Dice& dice) {
    Scenario scenario = filled_with(wall_terrain, side);
    for (const Cell cell : scenario.board.bounds()) {
        if (!dice.percent(15)) {
            scenario.board.tiles.set_terrain(cell, any_ground(dice));
        }
    }
    return scenario;
}

Scenario open_ground(std::int32_t side) {
    return filled_with(terrain_index(0), side);
}

Scenario maze(std::int32_t side, test::Dice& dice) {
    Scenario scenario = filled_with(wall_terrain, side);
    Tiles& tiles = scenario.board.tiles;
    std::vector<Cell> trail{Cell{}};
    tiles.set_terrain({}, any_ground(dice));
    while (!trail.empty()) {
        const Cell here = trail.back();
        std::vector<Cell> doors;
        const auto beyond = [&](Cell door) {
            return Cell{2 * door.x - here.x, 2 * door.y - here.y};
        };
        for (const Cell door : neighbours(Grid::square4, here)) {
            if (tiles.terrain(beyond(door)) == wall_terrain) {
                doors.push_back(door);
            }
        }
        if (doors.empty()) {
            trail.pop_back();
            continue;
        }
        const Cell door = dice.pick(doors);
        tiles.set_terrain(door, any_ground(dice));
        tiles.set_terrain(beyond(door), any_ground(dice));
        trail.push_back(beyond(door));
    }
    return scenario;
}

Cell open_cell(const Scenario& scenario, test::Dice& dice) {
    for (;;) {
        const Cell cell = dice.cell_in(scenario.board.bounds());
        const Terrain* terrain = scenario.board.terrain_at(cell);
        if (terrain != nullptr && terrain->cost.is_finite()) {
            return cell;
        }
    }
}

void add_units(Scenario& scenario, std::size_t count, const std::vector<TeamId>& teams,
               test::Dice& dice) {
    std::set<Cell> taken;
    while (taken.size() < count) {
        const std::size_t number = taken.size();
        if (const Cell cell = open_cell(scenario, dice); taken.insert(cell).second) {
            scenario.occupancy.units.push_back({UnitId{"u" + std::to_string(number)}, cell,
                                                teams[number % teams.size()],
                                                scenario.profiles.front().id});
        }
    }
}

void add_every_rule(Scenario& scenario, test::Dice& dice) {
    Board& board = scenario.board;
    board.terrains[1].cost = Cost::parse("1.7");
    board.terrains[2].cost = Cost::parse("2.85");
    scenario.rules.zoc = ZoneOfControl::toll;
    scenario.rules.climb = {1};
    scenario.rules.climb_cost = Cost::parse("0.5");
    add_edges(board, dice);
    for (std::int32_t link = 0; link < 40; ++link) {
        const Cell from = open_cell(scenario, dice);
        board.links.push_back({from, open_cell(scenario, dice), Cost::points(2), true});
    }
    // Terraced hills, with a step every four cells.
    for (const Cell cell : board.bounds()) {
        const std::int32_t from_summit = std::abs(cell.x % 40 - 20) + std::abs(cell.y % 40 - 20);
        board.tiles.set_height(cell, {static_cast<std::int16_t>(std::max(6 - from_summit / 4, 0))});
    }
}

Scenario walled_in(const Scenario& scenario, std::int32_t side) {
    Scenario large = scenario;
    large.board.tiles = Tiles{{{-side / 2, -side / 2}, side, side}, wall_terrain};
    for (const Cell cell : scenario.board.bounds()) {
        large.board.tiles.set_terrain(cell, scenario.board.tiles.terrain(cell));
    }
    return large;
}

} // namespace rangelab::bench
