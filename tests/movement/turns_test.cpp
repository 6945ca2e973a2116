#include "hero_queries.hpp"

namespace rangelab::test {

TEST_CASE("an ally where the turn would end costs a whole turn") {
    const Scenario scenario = sketch({"S.A.."}, 2);
    CHECK(drawn_range(scenario, 2) == "0 1 (2) t2:2 -");
    CHECK(drawn_range(scenario, 3) == "0 1 (2) t2:2 t3:1");

    // The route crosses the ally in turn 2, though the ally's cell reports turn 1.
    const Route route = hero_range(scenario, 3).route_to({4, 0}).value();
    std::vector<int> turns;
    turns.reserve(route.steps.size());
    for (const RouteStep& step : route.steps) {
        turns.push_back(step.turn.number);
    }
    CHECK(turns == std::vector{1, 1, 2, 2, 3});
}

TEST_CASE("points left over are lost: three cost-3 cells with move 5 take three turns") {
    CHECK(drawn_range(sketch({"S~~~"}, 5), 9) == "0 3 t2:3 t3:3");
}

TEST_CASE("no number of turns crosses what one full move cannot") {
    CHECK(drawn_range(sketch({"S~."}, 2), 1'000'000) == "0 - -");
    CHECK(drawn_range(sketch({"SAA."}, 2), 1'000'000) == "0 (1) (2) -");
}

TEST_CASE("later turns have the full move, also from the start") {
    Scenario scenario = sketch({"S~.."}, 3);
    hero_unit(scenario).spent = Cost::points(1);
    CHECK(drawn_range(scenario, 3) == "0 t2:3 t3:1 t3:2");
}

TEST_CASE("a cell reports the least spent within its first turn") {
    CHECK(drawn_range(sketch({"S......"}, 3), 2) == "0 1 2 3 t2:1 t2:2 t2:3");
}

TEST_CASE("overspending with the last step leaves no debt") {
    Scenario scenario = sketch({"S~~.."}, 2);
    scenario.rules.last_step = LastStep::any;
    CHECK(drawn_range(scenario, 3) == "0 3 t2:3 t3:1 t3:2");
}

} // namespace rangelab::test
