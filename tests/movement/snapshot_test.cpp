#include "hero_queries.hpp"

#include <rangelab/board/error.hpp>

namespace rangelab::test {
namespace {

TEST_CASE("a snapshot says who and what is where") {
    Scenario scenario = sketch({"SE.", "D.."});
    scenario.occupancy.units.back().size = 2;
    add_edge(scenario, {0, 0}, {0, 1}, Cost::points(2));
    const Snapshot snapshot{scenario};
    CHECK(snapshot.units_at({2, 1}) == std::vector{snapshot.find_unit(UnitId{"enemy1"}).value()});
    CHECK(snapshot.object(snapshot.objects_at({0, 1}).front()).kind == ObjectKind::door);
    CHECK(snapshot.edge_type(snapshot.edge_between({0, 1}, {0, 0}).value()).cost ==
          Cost::points(2));
    CHECK(snapshot.terrain_cost(ProfileId{"default"}, TerrainId{"swamp"}) == Cost::points(3));
    CHECK(snapshot.same_as(snapshot.mover(UnitId{"hero"}).step_rules.snapshot()));
    CHECK_FALSE(snapshot.same_as(Snapshot{scenario}));
}

TEST_CASE("an edge type is a door by its flag, and without one by its id") {
    CHECK(is_door({.id = EdgeTypeId{"Outdoor_wall"}}));
    CHECK_FALSE(is_door({.id = EdgeTypeId{"outdoor_wall"}, .openable = false}));
    CHECK_FALSE(is_door({.id = EdgeTypeId{"portcullis"}}));
    CHECK(is_door({.id = EdgeTypeId{"portcullis"}, .openable = true}));
}

TEST_CASE("a derived snapshot leaves its source as it was, and shares what did not change") {
    const Scenario scenario = sketch({"S.E"});
    const Snapshot before{scenario};
    const Snapshot after = before.with_unit_at(UnitId{"enemy1"}, {1, 0});
    CHECK(RangeSolver{}.solve(after.mover(UnitId{"hero"})).size() == 1);
    CHECK(RangeSolver{}.solve(before.mover(UnitId{"hero"})).size() == 2);
    CHECK((before.scenario() == scenario));
    CHECK(&after.unit(UnitIndex{0}) == &before.unit(UnitIndex{0}));
}

TEST_CASE("a change that would make the scenario invalid is refused") {
    const Snapshot snapshot{sketch({"S.B"})};
    CHECK_THROWS_WITH_AS(snapshot.with_unit_at(UnitId{"hero"}, {3, 0}),
                         "unit \"hero\", at: 3,0 is off the board, which runs from 0,0 to 2,0",
                         Error);
    CHECK_THROWS_WITH_AS(snapshot.without_unit(UnitId{"her"}),
                         "unknown unit \"her\"; the nearest is \"hero\"", Error);
    CHECK_THROWS_AS(snapshot.with_unit({.id = UnitId{"stray"}}), Error);
    CHECK_THROWS_AS(snapshot.with_door(ObjectIndex{0}, true), Error);
    CHECK_THROWS_WITH(snapshot.without_object(ObjectIndex{0}).without_object(ObjectIndex{0}),
                      "there is no object at position 0; the map has 0");
    CHECK_THROWS_AS(snapshot.with_cost({}, TerrainId{"plain"}, Cost{}), Error);
    CHECK_THROWS_AS(snapshot.with_tiles(Tiles{{{}, 2, 2}, terrain_index(0)}), Error);
    CHECK_THROWS_AS(
        snapshot.with_tables([](Scenario& tables) { tables.profiles.front().size = 2; }), Error);
}

TEST_CASE("an army can grow from nothing and shrink again, a unit at a time") {
    Snapshot snapshot{sketch({"....", "...."})};
    const auto name = [](std::int32_t number) { return UnitId{std::to_string(number)}; };
    for (std::int32_t number = 0; number < 600; ++number) {
        snapshot = snapshot.with_unit(
            {name(number), {number % 4, 0}, TeamId{"blue"}, ProfileId{"default"}});
    }
    CHECK(snapshot.units_at({1, 0}).size() == 150);
    for (std::int32_t number = 0; number < 600; ++number) {
        REQUIRE(snapshot.mover(name(number)).start == Cell{number % 4, 0});
        snapshot = snapshot.without_unit(name(number));
        REQUIRE_FALSE(snapshot.find_unit(name(number)));
    }
    CHECK(snapshot.scenario().occupancy.units.empty());
    CHECK(snapshot.units_at({1, 0}).empty());
}

} // namespace
} // namespace rangelab::test
