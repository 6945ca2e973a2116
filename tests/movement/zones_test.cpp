#include "hero_queries.hpp"

namespace rangelab::test {
namespace {

Scenario zoned(const std::vector<std::string>& rows, ZoneOfControl zoc, std::int32_t move = 9) {
    Scenario scenario = sketch(rows, move);
    scenario.rules.zoc = zoc;
    return scenario;
}

} // namespace

TEST_CASE("each kind of zone treats a walk past two enemies in its own way") {
    const auto past = [](ZoneOfControl zoc) { return drawn_range(zoned({"S...", "#EE#"}, zoc)); };
    CHECK(past(ZoneOfControl::none) == "0 1 2 3 / - - - -");
    CHECK(past(ZoneOfControl::stop) == "0 1 - - / - - - -");
    CHECK(past(ZoneOfControl::no_slip) == "0 1 - - / - - - -");
    CHECK(past(ZoneOfControl::toll) == "0 1 3 5 / - - - -");
}

TEST_CASE("no_slip lets a unit through a single zone cell, where stop does not") {
    CHECK(drawn_range(zoned({"S..", "#E#"}, ZoneOfControl::no_slip)) == "0 1 2 / - - -");
    const Scenario stop = zoned({"S..", "#E#"}, ZoneOfControl::stop);
    CHECK(drawn_range(stop) == "0 1 - / - - -");
    CHECK(hero_move(stop, {{0, 0}, {1, 0}, {2, 0}}).refusal == Refusal::zone);
}

TEST_CASE("a reach that a zone ended still equals one that does not say so") {
    const RangeField range = hero_range(zoned({"S.", "#E"}, ZoneOfControl::stop));
    CHECK(range.at({1, 0})->ended);
    CHECK(range.at({1, 0}) == Reach{Cost::points(1), Turn{}, true});
    CHECK(range.route_to({1, 0})->steps.back() == RouteStep{{1, 0}, Cost::points(1)});
}

TEST_CASE("a unit that starts in a stop zone may leave it") {
    CHECK(drawn_range(zoned({"..S..", "##EE#"}, ZoneOfControl::stop)) == "2 1 0 1 - / - - - - -");
}

TEST_CASE("the toll is zoc_cost for each step out, however many enemies look on") {
    Scenario scenario = zoned({"E#", "S.", "E#"}, ZoneOfControl::toll);
    scenario.rules.zoc_cost = Cost::parse("2.5");
    CHECK(drawn_range(scenario) == "- - / 0 3.5 / - -");
}

TEST_CASE("on eight-way ground the zone takes in the diagonals") {
    Scenario scenario = zoned({"S....", "###E#"}, ZoneOfControl::stop);
    scenario.board.grid = Grid::square8;
    CHECK(drawn_range(scenario) == "0 1 2 - - / - - - - -");
}

TEST_CASE("allies, and enemies with zoc off, have no zone") {
    CHECK(drawn_range(zoned({"S..", "#A#"}, ZoneOfControl::stop)) == "0 1 2 / - (2) -");
    Scenario scenario = zoned({"S..", "#E#"}, ZoneOfControl::stop);
    scenario.occupancy.units.back().zoc = false;
    CHECK(drawn_range(scenario) == "0 1 2 / - - -");
}

TEST_CASE("an ally lifts the zone from its own cell only if the rule says so") {
    Scenario scenario = zoned({"SA.", "#E#"}, ZoneOfControl::stop);
    CHECK(drawn_range(scenario, 5) == "0 (1) - / - - -");
    scenario.rules.zoc_ally_lifts = true;
    CHECK(drawn_range(scenario) == "0 (1) 2 / - - -");
}

TEST_CASE("a unit does not lift the zone from the cell it starts on") {
    Scenario scenario = zoned({"S.", "E#"}, ZoneOfControl::toll);
    scenario.rules.zoc_ally_lifts = true;
    CHECK(drawn_range(scenario) == "0 2 / - -");
}

TEST_CASE("a link is a step for zones too") {
    Scenario scenario = zoned({"S#..", "E#E#"}, ZoneOfControl::toll);
    scenario.board.links.push_back({.from = {0, 0}, .to = {2, 0}});
    CHECK(drawn_range(scenario) == "0 - 2 4 / - - - -");
    scenario.rules.zoc = ZoneOfControl::stop;
    CHECK(drawn_range(scenario) == "0 - 1 - / - - - -");
    scenario.rules.zoc = ZoneOfControl::no_slip;
    CHECK(drawn_range(scenario) == "0 - - - / - - - -");
}

TEST_CASE("of two equal routes the one through a stop zone is never shown") {
    const auto check = [](const std::vector<std::string>& rows, Cell goal, Cell clear_way) {
        const Scenario scenario = zoned(rows, ZoneOfControl::stop);
        CHECK(hero_range(scenario).predecessor(goal) == clear_way);
        CHECK(RangeSolver{}.find_route(hero(scenario), goal).value().cells().at(1) == clear_way);
    };
    // Both ways round, so that neither passes by the luck of the tie-break.
    check({"S.E", ".G#"}, {1, 1}, {0, 1});
    check({"S.", ".G", "E#"}, {1, 1}, {1, 0});
}

TEST_CASE("a stop zone leaves no points for a second move") {
    const Scenario scenario = zoned({"S..", "#E#"}, ZoneOfControl::stop);
    const Mover caught = advanced(hero(scenario), hero_range(scenario).route_to({1, 0}).value());
    CHECK(caught.budget() == Cost{});
    CHECK(RangeSolver{}.solve(caught).size() == 1);
}

TEST_CASE("a stop zone costs a turn for each cell of it") {
    CHECK(drawn_range(zoned({"S....", "#EE##"}, ZoneOfControl::stop), 3) ==
          "0 1 t2:1 t3:1 t3:2 / - - - - -");
}

} // namespace rangelab::test
