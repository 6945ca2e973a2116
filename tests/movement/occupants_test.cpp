#include "hero_queries.hpp"

namespace rangelab::test {

TEST_CASE("an enemy blocks entry") {
    const Scenario scenario = sketch({"SE."});
    CHECK(drawn_range(scenario) == "0 - -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}, {2, 0}}).refusal == Refusal::enemy);
}

TEST_CASE("an ally is crossed, and the only destination is the cell before the enemy") {
    CHECK(drawn_range(sketch({"SA.E."}, 4)) == "0 (1) 2 - -");
}

TEST_CASE("a unit never counts against itself") {
    Scenario scenario = sketch({".S."});
    scenario.rules.ally = Passage::block;
    scenario.rules.ally_cost = Cost::points(3);
    CHECK(drawn_range(scenario) == "1 0 1");
    const MoveVerdict back_across = hero_move(scenario, {{1, 0}, {0, 0}, {1, 0}, {2, 0}});
    CHECK(back_across.allowed());
    CHECK(back_across.route.cost() == Cost::points(3));
}

TEST_CASE("each kind of occupant blocks, is passed or shares, as its rule says") {
    for (const auto& [row, rule] : {std::pair{"SA.", &Rules::ally},
                                    {"SE.", &Rules::enemy},
                                    {"SB.", &Rules::blocker},
                                    {"SD.", &Rules::blocker}}) {
        Scenario scenario = sketch({row});
        scenario.rules.*rule = Passage::block;
        CHECK(drawn_range(scenario) == "0 - -");
        scenario.rules.*rule = Passage::pass;
        CHECK(drawn_range(scenario) == "0 (1) 2");
        scenario.rules.*rule = Passage::share;
        CHECK(drawn_range(scenario) == "0 1 2");
    }
}

TEST_CASE("of several occupants the strictest wins, and each unit adds its cost") {
    Scenario scenario = sketch({"SA.", "AE#"}, 9);
    for (Unit& unit : scenario.occupancy.units) {
        unit.at = unit.id == UnitId{"hero"} ? unit.at : Cell{1, 0};
    }
    scenario.rules.ally = Passage::share;
    scenario.rules.ally_cost = Cost::points(1);
    scenario.rules.enemy_cost = Cost::parse("0.5");
    CHECK(drawn_range(scenario) == "0 - - / 1 2 -");
    scenario.rules.enemy = Passage::pass;
    CHECK(drawn_range(scenario) == "0 (3.5) 4.5 / 1 2 -");
}

TEST_CASE("the start is a place to stop whoever else is there") {
    Scenario scenario = sketch({"S.E"});
    scenario.occupancy.units.back().at = {0, 0};
    scenario.occupancy.objects.push_back({.kind = ObjectKind::reservation, .at = {0, 0}});
    CHECK(drawn_range(scenario) == "0 1 2");
    CHECK(hero_move(scenario, {{0, 0}}).allowed());
}

TEST_CASE("an alliance makes allies, but an ally's ally is not one") {
    Scenario scenario = sketch({"SE."});
    const TeamId blue{"blue"};
    const TeamId red{"red"};
    const TeamId green{"green"};
    scenario.occupancy.alliances = {{blue, green}, {green, red}};
    CHECK(drawn_range(scenario) == "0 - -");
    scenario.occupancy.alliances = {{red, green, blue}};
    CHECK(drawn_range(scenario) == "0 (1) 2");
}

TEST_CASE("to a probe every unit is an enemy") {
    const Snapshot snapshot{sketch({"S.A."})};
    CHECK(RangeSolver{}.solve(snapshot.probe({1, 0}, ProfileId{"default"})).size() == 1);
}

TEST_CASE("an open door is no obstacle") {
    Scenario scenario = sketch({"SD."});
    scenario.occupancy.objects.front().open = true;
    CHECK(drawn_range(scenario) == "0 1 2");
}

TEST_CASE("hazards add up, and a blocked one bars the way") {
    Scenario scenario = sketch({"S.."}, 9);
    std::vector<Object>& objects = scenario.occupancy.objects;
    objects.assign(2, {.kind = ObjectKind::hazard, .at = {1, 0}, .cost = Cost::points(2)});
    CHECK(drawn_range(scenario) == "0 5 6");
    objects.back().cost = Cost::blocked();
    CHECK(drawn_range(scenario) == "0 - -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::hazard);
}

TEST_CASE("only the unit that a reservation names may stop on it") {
    Scenario scenario = sketch({"S..A"}, 2);
    Object& reservation = scenario.occupancy.objects.emplace_back(
        Object{.kind = ObjectKind::reservation, .at = {1, 0}});
    CHECK(drawn_range(scenario) == "0 (1) 2 -");
    reservation.reserved_for = UnitId{"ally1"};
    CHECK(drawn_range(scenario) == "0 (1) 2 -");
    CHECK(hero_move(scenario, {{0, 0}, {1, 0}}).refusal == Refusal::reservation);
    reservation.reserved_for = UnitId{"hero"};
    CHECK(drawn_range(scenario) == "0 1 2 -");
}

} // namespace rangelab::test
