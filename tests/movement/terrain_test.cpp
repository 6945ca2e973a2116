#include "hero_queries.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab::test {

TEST_CASE("move 0 reaches only the start") {
    Scenario scenario = sketch({"...", ".S.", "..."}, 0);
    CHECK(drawn_range(scenario) == "- - - / - 0 - / - - -");
    scenario.rules.last_step = LastStep::any;
    CHECK(drawn_range(scenario, 3) == "- - - / - 0 - / - - -");
}

TEST_CASE("move 1 reaches exactly the four neighbours") {
    CHECK(drawn_range(sketch({"...", ".S.", "..."}, 1)) == "- 1 - / 1 0 1 / - 1 -");
}

TEST_CASE("move 1 reaches exactly six hexes on each layout and parity") {
    const auto around = [](Grid grid, Cell centre) {
        Scenario scenario = sketch({"S"}, 1, grid);
        scenario.board.tiles = Tiles{CellRect{centre, 1, 1}.grown(1), terrain_index(0)};
        hero_unit(scenario).at = centre;
        return drawn_range(scenario);
    };
    const std::string leans_right = "- 1 1 / 1 0 1 / - 1 1";
    const std::string leans_left = "1 1 - / 1 0 1 / 1 1 -";
    const std::string leans_down = "- 1 - / 1 0 1 / 1 1 1";
    const std::string leans_up = "1 1 1 / 1 0 1 / - 1 -";
    for (const Cell centre : CellRect{{-3, -3}, 6, 6}) {
        CAPTURE(centre);
        const bool odd_row = centre.y % 2 != 0;
        const bool odd_column = centre.x % 2 != 0;
        CHECK(around(Grid::hex_odd_r, centre) == (odd_row ? leans_right : leans_left));
        CHECK(around(Grid::hex_even_r, centre) == (odd_row ? leans_left : leans_right));
        CHECK(around(Grid::hex_odd_q, centre) == (odd_column ? leans_down : leans_up));
        CHECK(around(Grid::hex_even_q, centre) == (odd_column ? leans_up : leans_down));
    }
}

TEST_CASE("a cost-3 swamp takes three points in the range and in the route") {
    CHECK(drawn_range(sketch({"S~."}, 2)) == "0 - -");
    CHECK(drawn_range(sketch({"S~."}, 3)) == "0 3 -");
    const Route route = hero_range(sketch({"S~."}, 4)).route_to({2, 0}).value();
    CHECK(route.steps.at(1).cost == Cost::points(3));
    CHECK(route.cost() == Cost::points(4));
}

TEST_CASE("a longer way round wins when it is cheaper") {
    CHECK(drawn_range(sketch({"S~~.", "...."}, 6)) == "0 3 6 5 / 1 2 3 4");
}

TEST_CASE("the range never leaks through an obstacle") {
    for (const Grid grid : all_grids) {
        for (const std::string row : {"..#..", "..w..", ".. ..", "..B..", "..D..", "..E.."}) {
            CAPTURE(row);
            const RangeField range =
                hero_range(sketch({row, "S" + row.substr(1), row, row}, 99, grid), 3);
            CHECK(range.size() == 8);
            range.for_each([](Cell cell, Reach) { CHECK(cell.x < 2); });
        }
    }
}

TEST_CASE("void follows the stated policy") {
    Scenario scenario = sketch({"S ."});
    CHECK(drawn_range(scenario) == "0 - -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::void_cell);
    scenario.rules.void_cost = Cost::points(2);
    CHECK(drawn_range(scenario) == "0 2 3");
    SUBCASE("but the board still ends at its bounds") {
        CHECK(hero_range(scenario).size() == 3);
    }
    SUBCASE("and a profile has the last word") {
        scenario.profiles.front().rules.void_cost = Cost::blocked();
        CHECK(drawn_range(scenario) == "0 - -");
    }
}

TEST_CASE("a flier crosses water that the terrain blocks") {
    Scenario scenario = sketch({"Sww."});
    CHECK(drawn_range(scenario) == "0 - - -");
    scenario.profiles.push_back(
        {.id = ProfileId{"flier"}, .tag_costs = {{Tag{"wet"}, Cost::points(1)}}});
    hero_unit(scenario).profile = ProfileId{"flier"};
    CHECK(drawn_range(scenario) == "0 1 2 3");
    SUBCASE("and need not be able to land on it") {
        scenario.profiles.back().no_stop = {{TerrainId{"water"}}};
        CHECK(drawn_range(scenario) == "0 (1) (2) 3");
        CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::no_stop);
    }
}

TEST_CASE("a unit on blocked terrain may walk off it, or stay") {
    Scenario scenario = sketch({"S#."});
    hero_unit(scenario).at = {1, 0};
    CHECK(drawn_range(scenario) == "1 0 1");
    CHECK(hero_move(scenario, {{1, 0}}).allowed());
}

TEST_CASE("thirds and tenths add up exactly") {
    Scenario scenario = sketch({"S...."});
    scenario.board.terrains.front().cost = Cost::parse("0.1");
    hero_unit(scenario).move = Cost::parse("0.3");
    CHECK(drawn_range(scenario) == "0 0.1 0.2 0.3 -");
    scenario.board.terrains.front().cost = Cost::parse("0.3333");
    hero_unit(scenario).move = Cost::points(1);
    CHECK(drawn_range(scenario) == "0 0.3333 0.6666 0.9999 -");
}

TEST_CASE("the dearest costs add up without wrapping") {
    Scenario scenario = sketch({"S" + std::string(4000, '.')});
    scenario.board.terrains.front().cost = limits::cost;
    Mover mover = hero(scenario);
    mover.move = Cost::unlimited();
    CHECK(RangeSolver{}.solve(mover).at({4000, 0}).value().cost == limits::cost.times(4000));
}

TEST_CASE("the budget is the move less what is spent, and at least 0") {
    Scenario scenario = sketch({"S...."}, 4);
    hero_unit(scenario).spent = Cost::parse("1.5");
    CHECK(drawn_range(scenario) == "0 1 2 - -");
    hero_unit(scenario).spent = Cost::points(9);
    CHECK(drawn_range(scenario) == "0 - - - -");
}

TEST_CASE("last_step any buys one more step with any points left, at its true cost") {
    Scenario scenario = sketch({"S.~.", "#.##", "#.##"}, 2);
    scenario.rules.last_step = LastStep::any;
    CHECK(drawn_range(scenario) == "0 1 4 - / - 2 - - / - - - -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}, {2, 0}}).route.cost() == Cost::points(4));
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}, {1, 1}, {1, 2}}).refusal == Refusal::budget);
}

TEST_CASE("climb and drop limit each step, and each level up has its price") {
    Scenario scenario = sketch({"..S.."}, 9);
    set_heights(scenario, {{-3}, {-1}, {0}, {1}, {3}});
    CHECK(drawn_range(scenario) == "2 1 0 1 2");
    scenario.rules.climb_cost = Cost::parse("0.5");
    CHECK(drawn_range(scenario) == "2 1 0 1.5 3.5");
    scenario.rules.climb = {1};
    CHECK(drawn_range(scenario) == "2 1 0 1.5 -");
    scenario.rules.drop = {1};
    CHECK(drawn_range(scenario) == "- 1 0 1.5 -");
    CHECK(hero_move(scenario, {{2, 0}, {3, 0}, {4, 0}}).refusal == Refusal::climb);
    CHECK(hero_move(scenario, {{2, 0}, {1, 0}, {0, 0}}).refusal == Refusal::drop);
}

} // namespace rangelab::test
