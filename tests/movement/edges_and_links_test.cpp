#include "hero_queries.hpp"

namespace rangelab::test {

TEST_CASE("an edge blocks or charges both ways, unless it is open or one-way") {
    Scenario scenario = sketch({"S.."});
    Edge& edge = add_edge(scenario, {2, 0}, {1, 0}, Cost::blocked());
    CHECK(drawn_range(scenario) == "0 1 -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}, {2, 0}}).refusal == Refusal::edge);
    SUBCASE("a river") {
        scenario.board.edge_types.front().cost = Cost::points(2);
        CHECK(drawn_range(scenario) == "0 1 4");
    }
    SUBCASE("a profile that vaults it") {
        scenario.profiles.front().edge_costs[edge.type] = Cost::parse("0.5");
        CHECK(drawn_range(scenario) == "0 1 2.5");
    }
    SUBCASE("an open door") {
        edge.open = true;
        CHECK(drawn_range(scenario) == "0 1 2");
    }
    SUBCASE("a ledge") {
        edge.one_way = true;
        CHECK(drawn_range(scenario) == "0 1 2");
        hero_unit(scenario).at = {2, 0};
        CHECK(drawn_range(scenario) == "- - 0");
    }
}

TEST_CASE("an edge between hexes closes that side only") {
    Scenario scenario = sketch({"S.", ".."}, 5, Grid::hex_odd_r);
    add_edge(scenario, {0, 0}, {1, 0}, Cost::blocked());
    CHECK(drawn_range(scenario) == "0 2 / 1 2");
}

TEST_CASE("a link adds its cost to the cell entered, and goes one way unless told") {
    Scenario scenario = sketch({"S#f."});
    Link& link = scenario.board.links.emplace_back(
        Link{.from = {0, 0}, .to = {2, 0}, .cost = Cost::points(1)});
    CHECK(drawn_range(scenario) == "0 - 3 4");
    CHECK(hero_range(scenario).route_to({2, 0}).value().steps.back().link == LinkIndex{0});
    hero_unit(scenario).at = {2, 0};
    CHECK(drawn_range(scenario) == "- - 0 1");
    link.two_way = true;
    CHECK(drawn_range(scenario) == "2 - 0 1");
}

TEST_CASE("a link ignores edges, corners and heights") {
    Scenario scenario = sketch({"S.", "#."}, 1, Grid::square8);
    add_edge(scenario, {0, 0}, {1, 0}, Cost::blocked());
    set_heights(scenario, {{0}, {5}, {0}, {5}});
    scenario.rules.climb = {0};
    scenario.rules.climb_cost = Cost::points(1);
    scenario.board.links = {{.from = {0, 0}, .to = {1, 0}}, {.from = {0, 0}, .to = {1, 1}}};
    CHECK(drawn_range(scenario) == "0 1 / - 1");
    CHECK(hero_move(scenario, {{0, 0}, {1, 1}}).route.cost() == Cost::points(1));
}

TEST_CASE("a link into a wall leads nowhere") {
    Scenario scenario = sketch({"S##."});
    scenario.board.links.push_back({.from = {0, 0}, .to = {2, 0}});
    CHECK(drawn_range(scenario) == "0 - - -");
}

TEST_CASE("an ally on a link's exit gives the same answer in preview and move") {
    Scenario scenario = sketch({"S#A."});
    scenario.board.links.push_back({.from = {0, 0}, .to = {2, 0}});
    const auto check = [&](Passage ally, const std::string& preview, Refusal stop, Refusal pass) {
        scenario.rules.ally = ally;
        CHECK(drawn_range(scenario) == preview);
        CHECK(hero_move(scenario, {{0, 0}, {2, 0}}).refusal == stop);
        CHECK(hero_move(scenario, {{0, 0}, {2, 0}, {3, 0}}).refusal == pass);
    };
    check(Passage::block, "0 - - -", Refusal::ally, Refusal::ally);
    check(Passage::pass, "0 - (1) 2", Refusal::ally, Refusal::none);
    check(Passage::share, "0 - 1 2", Refusal::none, Refusal::none);
}

} // namespace rangelab::test
