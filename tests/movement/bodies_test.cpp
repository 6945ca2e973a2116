#include "hero_queries.hpp"

namespace rangelab::test {
namespace {

Scenario with_ogre(const std::vector<std::string>& rows, Grid grid = Grid::square4) {
    Scenario scenario = sketch(rows, 9, grid);
    hero_unit(scenario).size = 2;
    return scenario;
}

TEST_CASE("a 2x2 unit pays 1 for a step on open ground, and stays on the board") {
    CHECK(drawn_range(with_ogre({"S...", "....", "...."})) == "0 1 2 - / 1 2 3 - / - - - -");
}

TEST_CASE("a 2x2 unit cannot pass a one-cell gap in either direction") {
    CHECK(drawn_range(with_ogre({"S.#..", "....."})) == "0 - - - - / - - - - -");
    CHECK(drawn_range(with_ogre({"..#S.", "....."})) == "- - - 0 - / - - - - -");
    CHECK(drawn_range(with_ogre({"S.", "..", ".#", "..", ".."})) == "0 - / - - / - - / - - / - -");
    const StepVerdict verdict =
        hero(with_ogre({"S.#..", "....."})).step_rules.judge_step({{0, 0}, {1, 0}});
    CHECK(verdict.culprit.cell == Cell{2, 0});
}

TEST_CASE("a large unit pays its dearest part's price, and for each unit under it once") {
    CHECK(drawn_range(with_ogre({"S.f.", "..~."})) == "0 3 6 - / - - - -");
    Scenario scenario = with_ogre({"S.A...", "......"});
    scenario.occupancy.units.back().size = 2;
    scenario.rules.ally_cost = Cost::points(1);
    CHECK(drawn_range(scenario) == "0 (2) (4) (6) 7 - / - - - - - -");
}

TEST_CASE("no wall may lie inside a large unit, and it takes no links") {
    Scenario scenario = with_ogre({"S....", "....."});
    add_edge(scenario, {2, 1}, {2, 0}, Cost::blocked()).one_way = true;
    scenario.board.links.push_back({.from = {0, 0}, .to = {3, 0}});
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::edge_inside);
    CHECK(hero_move(scenario, {{0, 0}, {3, 0}}).refusal == Refusal::link_barred);
}

TEST_CASE("a large unit's zone surrounds its body, and a body is in a zone if any part is") {
    Scenario scenario = sketch({"...S", "E...", "...."});
    scenario.rules.zoc = ZoneOfControl::stop;
    scenario.occupancy.units.back().size = 2;
    CHECK(drawn_range(scenario) == "- 2 1 0 / - - 2 1 / - - 3 2");
    scenario = with_ogre({"S....", ".....", "..E.."});
    scenario.rules.zoc = ZoneOfControl::stop;
    CHECK(drawn_range(scenario) == "0 1 - - - / 1 - - - - / - - - - -");
}

TEST_CASE("on hexes a body is the cells within its size less 1") {
    const Body body{Grid::hex_odd_r, {1, 1}, 2};
    CHECK(body.cells() ==
          std::vector<Cell>{{1, 0}, {2, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}});
    CHECK(body.distance_to({4, 1}) == 2);
    CHECK(drawn_range(with_ogre({"....", ".S..", "...."}, Grid::hex_odd_r)) ==
          "- - - - / - 0 1 - / - - - -");
}

TEST_CASE("a body that reaches off the board is an error") {
    CHECK(find_error(with_ogre({".S", ".."})).value().place == "units[0].at");
}

TEST_CASE("an ally of cost 1 on cost-2 rubble costs 2 under max") {
    Scenario scenario = sketch({"SA."});
    scenario.board.tiles.set_terrain({1, 0}, terrain_index(1));
    scenario.rules.ally_cost = Cost::points(1);
    CHECK(drawn_range(scenario) == "0 (3) 4");
    scenario.rules.stacking = Stacking::max;
    CHECK(drawn_range(scenario) == "0 (2) 3");
}

TEST_CASE("the first entry of meets that fits replaces as much as it gives") {
    Scenario scenario = sketch({"SE.E."});
    scenario.rules.zoc = ZoneOfControl::stop;
    scenario.rules.enemy_cost = Cost::points(1);
    scenario.occupancy.units[1].tags = {UnitTag{"tiny"}};
    scenario.profiles.front().meets = {{.side = Allegiance::ally, .passage = Passage::share},
                                       {.tag = UnitTag{"tiny"}, .passage = Passage::pass},
                                       {.cost = Cost{}, .zone = false}};
    CHECK(drawn_range(scenario) == "0 (2) 3 - -");
}

TEST_CASE("a link can be for units with a tag") {
    Scenario scenario = sketch({"S#."});
    scenario.board.links.push_back({.from = {0, 0}, .to = {2, 0}, .only = {UnitTag{"climber"}}});
    CHECK(drawn_range(scenario) == "0 - -");
    scenario.profiles.front().tags = {UnitTag{"climber"}};
    CHECK(drawn_range(scenario) == "0 - 1");
}

/// The hero walks the top row to its end, as planned with the last unit hidden.
MoveOutcome ambushed(Scenario scenario) {
    scenario.occupancy.units.back().hidden = true;
    return play_move(hero(scenario),
                     hero_range(scenario).route_to({scenario.board.bounds().last().x, 0}).value());
}

TEST_CASE("a range is the same with and without a hidden enemy") {
    Scenario scenario = sketch({"S...", ".E.."});
    scenario.rules.zoc = ZoneOfControl::stop;
    scenario.occupancy.units.back().hidden = true;
    CHECK(drawn_range(scenario) == drawn_range(sketch({"S...", "...."})));
    CHECK(drawn_range(scenario) == drawn_range(as_seen_by(scenario, TeamId{"blue"})));
    CHECK(drawn_range(revealed(scenario)) == "0 1 - - / 1 - - -");
}

TEST_CASE("a move into an ambush halts at the last legal stop and reveals the unit") {
    const MoveOutcome blocked = ambushed(sketch({"S.AE."}));
    CHECK(blocked.halted);
    CHECK(blocked.route.destination() == Cell{1, 0});
    CHECK(blocked.revealed == std::vector{UnitIndex{2}});

    Scenario scenario = sketch({"S...", "##E#"});
    CHECK_FALSE(ambushed(scenario).halted);
    CHECK(ambushed(scenario).revealed.empty());
    scenario.rules.zoc = ZoneOfControl::stop;
    CHECK(ambushed(scenario).route.destination() == Cell{2, 0});
    CHECK(ambushed(scenario).revealed == std::vector{UnitIndex{1}});

    scenario = sketch({"S.E"});
    scenario.rules.enemy = Passage::pass;
    CHECK(ambushed(scenario).route.destination() == Cell{1, 0});
    CHECK(ambushed(scenario).revealed == std::vector{UnitIndex{1}});
}

} // namespace
} // namespace rangelab::test
