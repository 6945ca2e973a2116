#include "hero_queries.hpp"

namespace rangelab::test {
namespace {

/// The corner rules under which the hero steps from the top left to the bottom right.
std::string corners_that_allow(Scenario scenario) {
    std::string allowed;
    for (const auto& [corners, name] : {std::pair{Corners::never, "never "},
                                        {Corners::one, "one "},
                                        {Corners::always, "always"}}) {
        scenario.rules.corners = corners;
        const bool legal = hero_move(scenario, {{0, 0}, {1, 1}}).allowed();
        CHECK(legal == (hero_range(scenario).predecessor({1, 1}) == Cell{0, 0}));
        allowed += legal ? name : "";
    }
    return allowed;
}

Scenario eight_way(const std::vector<std::string>& rows, std::int32_t move = 5) {
    return sketch(rows, move, Grid::square8);
}

} // namespace

TEST_CASE("range, route and move share the diagonal policy") {
    Scenario scenario = eight_way({"S.", ".."});
    for (const char* factor : {"1", "1.4142", "1.5", "2"}) {
        const Cost expected = Cost::parse(factor);
        scenario.rules.diagonal = Diagonal::scaled(expected);
        const RangeField range = hero_range(scenario);
        CHECK(range.at({1, 1}).value().cost == expected);
        CHECK(range.route_to({1, 1}).value().cost() == expected);
        CHECK(RangeSolver{}.find_route(hero(scenario), {1, 1}).value().cost() == expected);
        CHECK(hero_move(scenario, {{0, 0}, {1, 1}}).route.cost() == expected);
    }
}

TEST_CASE("the factor scales the terrain alone, rounded half up") {
    Scenario scenario = eight_way({"S.", ".f"});
    scenario.board.terrains.at(1).cost = Cost::parse("0.3333");
    scenario.occupancy.objects.push_back({.kind = ObjectKind::hazard, .at = {1, 1}});
    CHECK(drawn_range(scenario) == "0 1 / 1 1.5");
}

TEST_CASE("squeezing between two walls takes corners always") {
    Scenario scenario = eight_way({"S#", "#G"});
    CHECK(drawn_range(scenario) == "0 - / - -");
    CHECK(corners_that_allow(scenario) == "always");
    scenario.board.grid = Grid::square4;
    scenario.rules.corners = Corners::always;
    CHECK(drawn_range(scenario) == "0 - / - -");
}

TEST_CASE("terrain, void and blockers close a flank, and units do not") {
    for (const char* top : {"S#", "Sw", "S ", "SB", "SD"}) {
        CAPTURE(top);
        CHECK(corners_that_allow(eight_way({top, ".G"})) == "one always");
    }
    CHECK(corners_that_allow(eight_way({"SE", "EG"})) == "never one always");
    CHECK(corners_that_allow(eight_way({"S~", "~G"})) == "never one always");
}

TEST_CASE("a flank is judged for the unit that moves") {
    Scenario scenario = eight_way({"Sw", "BG"});
    CHECK(corners_that_allow(scenario) == "always");
    scenario.profiles.front().tag_costs[Tag{"wet"}] = Cost::points(1);
    CHECK(corners_that_allow(scenario) == "one always");
    scenario.profiles.front().rules.blocker = Passage::pass;
    CHECK(corners_that_allow(scenario) == "never one always");
}

TEST_CASE("a diagonal never dodges a wall or a river edge") {
    for (const Cost cost : {Cost::blocked(), Cost::points(2)}) {
        CAPTURE(cost);
        Scenario scenario = eight_way({"S.", ".G"});
        add_edge(scenario, {0, 0}, {1, 0}, cost, "upper");
        CHECK(corners_that_allow(scenario) == "one always");
        add_edge(scenario, {0, 1}, {1, 1}, cost, "lower");
        CHECK(corners_that_allow(scenario).empty());
        scenario.rules.corners = Corners::always;
        CHECK(drawn_range(scenario) == (cost.is_finite() ? "0 3 / 1 4" : "0 - / 1 -"));
    }
}

TEST_CASE("an edge that is open, free or faces the other way leaves a flank clear") {
    Scenario scenario = eight_way({"S.", ".G"});
    Edge& edge = add_edge(scenario, {1, 0}, {0, 0}, Cost::blocked());
    SUBCASE("open") {
        edge.open = true;
    }
    SUBCASE("one way") {
        edge.one_way = true;
    }
    SUBCASE("free for this profile") {
        scenario.profiles.front().edge_costs[edge.type] = Cost{};
    }
    CHECK(corners_that_allow(scenario) == "never one always");
}

TEST_CASE("four alternating diagonals cost 6, with or without a waypoint") {
    Scenario scenario = eight_way({"S....", ".....", ".....", ".....", "....."}, 6);
    scenario.rules.diagonal = Diagonal::alternate();
    const RangeField direct = hero_range(scenario);
    CHECK(direct.at({4, 4}).value().cost == Cost::points(6));
    for (const auto& [steps, cost] : {std::pair{1, 1}, {2, 3}, {3, 4}}) {
        const Route first_leg = direct.route_to({steps, steps}).value();
        CHECK(first_leg.cost() == Cost::points(cost));
        const RangeField onward = RangeSolver{}.solve(advanced(hero(scenario), first_leg));
        CHECK(first_leg.cost() + onward.at({4, 4}).value().cost == Cost::points(6));
    }
}

TEST_CASE("straight steps do not restart the count of diagonals") {
    Scenario scenario = eight_way({"S...", "....", "...."});
    scenario.rules.diagonal = Diagonal::alternate();
    CHECK(hero_move(scenario, {{0, 0}, {1, 1}, {2, 1}, {3, 2}}).route.cost() == Cost::points(4));
}

TEST_CASE("a route may keep its cheap diagonal for later") {
    // The cheapest way to 1,1 uses the diagonal up; the cheapest way through it to 2,2 does not.
    Scenario scenario = eight_way({"Sf#", "#.#", "##G"});
    scenario.board.terrains.at(1).cost = Cost::parse("0.5");
    scenario.rules.diagonal = Diagonal::alternate();
    scenario.rules.corners = Corners::always;
    const RangeField range = hero_range(scenario);
    CHECK(range.predecessor({1, 1}) == Cell{0, 0});
    const Route route = range.route_to({2, 2}).value();
    CHECK(route.cells() == std::vector<Cell>{{0, 0}, {1, 0}, {1, 1}, {2, 2}});
    CHECK(route.cost() == Cost::parse("2.5"));
}

TEST_CASE("each turn starts with a cheap diagonal") {
    Scenario scenario = eight_way({"S##", "#.#", "##."}, 1);
    scenario.rules.diagonal = Diagonal::alternate();
    scenario.rules.corners = Corners::always;
    CHECK(drawn_range(scenario, 2) == "0 - - / - 1 - / - - t2:1");
}

} // namespace rangelab::test
