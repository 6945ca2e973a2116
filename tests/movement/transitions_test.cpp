#include "hero_queries.hpp"

namespace rangelab::test {
namespace {

Transition between(const char* from, const char* to, std::optional<Cost> cost, bool ends = false) {
    return {GroundName{from}, GroundName{to}, cost, ends};
}

/// A sketch in which "f" is a road that costs 1 to step onto, and 0.25 to follow.
Scenario with_roads(const std::vector<std::string>& rows, Grid grid = Grid::square4) {
    Scenario scenario = sketch(rows, 5, grid);
    scenario.board.terrains[1] = {.id = TerrainId{"road"}, .tags = {Tag{"paved"}}};
    scenario.transitions = {between("road", "paved", Cost::parse("0.25"))};
    return scenario;
}

TEST_CASE("a road's price needs a road at both ends of the step") {
    CHECK(drawn_range(with_roads({"Sff.f"})) == "0 1 1.25 2.25 3.25");
}

TEST_CASE("a transition's price comes before the diagonal factor") {
    CHECK(hero_range(with_roads({"Sf.", "..f"}, Grid::square8)).at({2, 1})->cost ==
          Cost::parse("1.375"));
}

TEST_CASE("the first transition that fits counts, the profile's before the map's") {
    Scenario scenario = with_roads({"Sff"});
    scenario.profiles.front().transitions = {between("road", "", std::nullopt)};
    CHECK(drawn_range(scenario) == "0 1 2");
}

TEST_CASE("a transition opens no blocked terrain, and binds neither links nor flanks") {
    Scenario scenario = sketch({"Sf#", "f.."}, 5, Grid::square8);
    scenario.transitions = {between("", "wall", Cost::points(1)),
                            between("", "forest", Cost::blocked())};
    CHECK(drawn_range(scenario) == "0 - - / - 1.5 2.5");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::transition);
    scenario.board.links.push_back({.from = {0, 0}, .to = {1, 0}});
    CHECK(drawn_range(scenario) == "0 2 - / - 1.5 2.5");
}

TEST_CASE("a moat that ends the move is entered, and nothing past it is reached that turn") {
    Scenario scenario = sketch({"S.f.."}, 9);
    scenario.transitions = {between("", "forest", std::nullopt, true)};
    CHECK(drawn_range(scenario) == "0 1 3 - -");
    CHECK(drawn_range(scenario, 2) == "0 1 3 t2:1 t2:2");
    const RangeField range = hero_range(scenario);
    CHECK(range.at({2, 0})->ended);
    CHECK(range.points_left({2, 0}) == Cost{});
    CHECK(advanced(hero(scenario), range.route_to({2, 0}).value()).budget() == Cost{});
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}).refusal == Refusal::ended);
}

TEST_CASE("a cell reports its cheapest arrival, and a dearer way may go on from it") {
    Scenario scenario = sketch({"S..", "..#"}, 5);
    add_edge(scenario, {0, 0}, {1, 0}, Cost{}, "river");
    scenario.board.edge_types.back().ends_move = true;
    CHECK(drawn_range(scenario) == "0 1 4 / 1 2 -");
    const RangeField range = hero_range(scenario);
    CHECK(range.at({1, 0})->ended);
    CHECK(range.points_left({1, 0}) == Cost::points(2));
    CHECK(range.route_to({2, 0})->cells() ==
          std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}});

    scenario.profiles.front().edge_costs[EdgeTypeId{"river"}] = Cost{};
    CHECK(drawn_range(scenario) == "0 1 2 / 1 2 -");
}

TEST_CASE("an edge that ends the move leaves its flank not clear") {
    Scenario scenario = sketch({"S.", ".."}, 5, Grid::square8);
    add_edge(scenario, {0, 0}, {1, 0}, Cost{}, "river");
    scenario.board.edge_types.back().ends_move = true;
    CHECK(drawn_range(scenario) == "0 1 / 1 2");
}

TEST_CASE("a hazard can end the move") {
    Scenario scenario = sketch({"S.."});
    scenario.occupancy.objects.push_back(
        {.kind = ObjectKind::hazard, .at = {1, 0}, .ends_move = true});
    CHECK(drawn_range(scenario) == "0 2 -");
}

TEST_CASE("same_enemy ends the move within one enemy's zone, and not from one zone to another") {
    Scenario scenario = sketch({"S....", "##E##"}, 9, Grid::square8);
    scenario.rules.zoc = ZoneOfControl::same_enemy;
    CHECK(drawn_range(scenario) == "0 1 2 - - / - - - - -");
    scenario = sketch({"S...", "#EE#"});
    scenario.rules.zoc = ZoneOfControl::same_enemy;
    CHECK(drawn_range(scenario) == "0 1 2 3 / - - - -");
}

TEST_CASE("no_zone terrain is never in a zone") {
    Scenario scenario = sketch({"Sf.", "#E#"});
    scenario.rules.zoc = ZoneOfControl::stop;
    CHECK(drawn_range(scenario) == "0 2 - / - - -");
    scenario.board.terrains[1].no_zone = true;
    CHECK(drawn_range(scenario) == "0 2 3 / - - -");
}

TEST_CASE("move 2 under first enters one cost-3 cell and no second") {
    Scenario scenario = sketch({"~.S~~"}, 2);
    scenario.rules.last_step = LastStep::first;
    CHECK(drawn_range(scenario) == "- 1 0 3 -");
    CHECK(drawn_range(scenario, 2) == "t2:3 1 0 3 t2:3");
    hero_unit(scenario).spent = Cost::points(1);
    CHECK(drawn_range(scenario) == "- 1 0 - -");
}

TEST_CASE("points replace the move in the first turn only, and spent still counts") {
    Scenario scenario = sketch({"S......"}, 2);
    hero_unit(scenario).points = Cost::points(4);
    hero_unit(scenario).spent = Cost::points(1);
    CHECK(drawn_range(scenario, 2) == "0 1 2 3 t2:1 t2:2 -");
}

TEST_CASE("drop_cost is paid for each level down") {
    Scenario scenario = sketch({"S.."});
    set_heights(scenario, {{2}, {0}, {1}});
    scenario.rules.drop_cost = Cost::parse("0.5");
    CHECK(drawn_range(scenario) == "0 2 3");
}

TEST_CASE("a diagonal is rounded down to whole points, though not below the straight price") {
    Rules rules{.diagonal_round = DiagonalRound::down};
    CHECK(rules.diagonal_price(Cost::parse("0.5")) == Cost::parse("0.5"));
    Scenario scenario = sketch({"S.", ".~"}, 9, Grid::square8);
    scenario.rules = rules;
    CHECK(hero_move(scenario, {{0, 0}, {1, 1}}).route.cost() == Cost::points(4));
}

} // namespace
} // namespace rangelab::test
