#include <rangelab/movement/move_validation.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <iostream>
#include <vector>

using namespace rangelab;

int main() {
    // A plain of five by three cells with two of swamp, and a knight who has five points a turn.
    Scenario scenario;
    scenario.board.terrains = {{.id = TerrainId{"plain"}},
                               {.id = TerrainId{"swamp"}, .cost = Cost::points(3)}};
    scenario.board.tiles = Tiles{{.origin = {0, 0}, .width = 5, .height = 3}, terrain_index(0)};
    scenario.board.tiles.set_terrain({1, 0}, terrain_index(1));
    scenario.board.tiles.set_terrain({2, 0}, terrain_index(1));
    scenario.profiles = {{.id = ProfileId{"foot"}, .move = Cost::points(5)}};
    scenario.occupancy.units = {{.id = UnitId{"knight"},
                                 .at = {0, 0},
                                 .team = TeamId{"blue"},
                                 .profile = ProfileId{"foot"}}};

    // Solve once. The overlay, the route preview and the move all read this field.
    const Snapshot snapshot{scenario};
    const Mover knight = snapshot.mover(UnitId{"knight"});
    RangeSolver solver;
    const RangeField range = solver.solve(knight);
    std::cout << range.size() << " cells in range\n";

    if (const std::optional<Route> route = range.route_to({3, 0})) {
        for (const RouteStep& step : route->steps) {
            std::cout << to_string(step.cell) << " costs " << to_string(step.cost) << '\n';
        }
    }

    // Judge a move that a player drew, by the same rules.
    const std::vector<Cell> through_the_swamp{{0, 0}, {1, 0}, {2, 0}, {3, 0}};
    const MoveVerdict verdict = validate_move(knight, through_the_swamp);
    if (verdict.refusal == Refusal::budget) {
        std::cout << "through the swamp, the points run out after "
                  << to_string(verdict.route.destination()) << '\n';
    }
}
