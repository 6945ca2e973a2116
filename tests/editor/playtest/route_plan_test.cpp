#include "editor/playtest/route_plan.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/movement/snapshot.hpp>

namespace rangelab::test {

TEST_CASE("whatever is drawn or added, a plan stays affordable and keeps its waypoints") {
    RangeSolver solver;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const Snapshot snapshot{random_scenario(seed, {.max_side = 6})};
        editor::RoutePlan plan{snapshot.mover(UnitId{"u0"})};
        Dice dice{seed};
        for (int round = 0; round < 12; ++round) {
            const std::vector<Cell> waypoints = plan.waypoints();
            const Cell cell = dice.cell_in(snapshot.scenario().board.bounds().grown(1));
            if (const auto leg = solver.find_route(plan.onward(), cell); leg && dice.percent(40)) {
                plan.add_leg(*leg);
                REQUIRE(plan.route().destination() == cell);
            } else {
                plan.draw_to(cell, solver);
                REQUIRE(plan.waypoints() == waypoints);
            }
            const std::vector<Cell> cells = plan.route().cells();
            REQUIRE(validate_move(plan.mover(), cells).route.cells() == cells);
            if (dice.percent(25)) {
                plan.drop_leg();
            }
        }
    }
}

} // namespace rangelab::test
