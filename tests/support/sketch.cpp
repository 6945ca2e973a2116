#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

void place(Occupancy& occupancy, char mark, Cell cell) {
    const auto add_unit = [&](const std::string& name, const char* team) {
        occupancy.units.push_back({.id = UnitId{name},
                                   .at = cell,
                                   .team = TeamId{team},
                                   .profile = ProfileId{"default"}});
    };
    const auto numbered = [&](const std::string& stem) {
        const auto earlier = std::ranges::count_if(
            occupancy.units, [&](const Unit& unit) { return unit.id.text().starts_with(stem); });
        return stem + std::to_string(earlier + 1);
    };
    if (mark == 'S') {
        add_unit("hero", "blue");
    } else if (mark == 'A') {
        add_unit(numbered("ally"), "blue");
    } else if (mark == 'E') {
        add_unit(numbered("enemy"), "red");
    } else if (mark == 'B' || mark == 'D') {
        occupancy.objects.push_back(
            {.kind = mark == 'B' ? ObjectKind::blocker : ObjectKind::door, .at = cell});
    }
}

} // namespace

Scenario sketch(const std::vector<std::string>& rows, std::int32_t move, Grid grid) {
    Scenario scenario;
    scenario.profiles.front().move = Cost::points(move);
    Board& board = scenario.board;
    board.grid = grid;
    board.terrains = {
        {.id = TerrainId{"plain"}, .symbol = "."},
        {.id = TerrainId{"forest"}, .symbol = "f", .cost = Cost::points(2)},
        {.id = TerrainId{"swamp"}, .symbol = "~", .cost = Cost::points(3)},
        {.id = TerrainId{"wall"}, .symbol = "#", .cost = Cost::blocked(), .blocks_sight = true},
        {.id = TerrainId{"water"}, .symbol = "w", .cost = Cost::blocked(), .tags = {Tag{"wet"}}},
    };
    const CellRect bounds{
        {}, static_cast<std::int32_t>(rows.at(0).size()), static_cast<std::int32_t>(rows.size())};
    board.tiles = Tiles{bounds, terrain_index(0)};
    for (const Cell cell : bounds) {
        const char mark =
            rows[static_cast<std::size_t>(cell.y)].at(static_cast<std::size_t>(cell.x));
        const std::size_t terrain = std::string_view{".f~#w"}.find(mark);
        if (mark == ' ') {
            board.tiles.set_terrain(cell, TerrainIndex::none);
        } else if (terrain != std::string_view::npos) {
            board.tiles.set_terrain(cell, terrain_index(terrain));
        }
        place(scenario.occupancy, mark, cell);
    }
    return scenario;
}

} // namespace rangelab::test
