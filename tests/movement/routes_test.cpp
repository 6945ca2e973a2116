#include "hero_queries.hpp"

#include <rangelab/board/error.hpp>

namespace rangelab::test {
namespace {

int bends_in(const std::vector<Cell>& cells) {
    int bends = 0;
    for (std::size_t at = 2; at < cells.size(); ++at) {
        bends += cells[at].x != cells[at - 2].x && cells[at].y != cells[at - 2].y ? 1 : 0;
    }
    return bends;
}

Scenario open_ground(std::int32_t radius, std::int32_t move) {
    Scenario scenario = sketch({"S"}, move);
    scenario.board.tiles = Tiles{CellRect{{}, 1, 1}.grown(radius), terrain_index(0)};
    return scenario;
}

std::vector<Route> all_routes(const RangeField& range) {
    std::vector<Route> routes;
    range.for_each([&](Cell cell, Reach) { routes.push_back(range.route_to(cell).value()); });
    return routes;
}

} // namespace

TEST_CASE("the route is the predecessor chain, and its cost is the number shown") {
    const RangeField range = hero_range(sketch({"S.f.~.", ".#A#..", "..~..f"}, 9));
    REQUIRE(range.size() > 12);
    range.for_each([&](Cell cell, Reach reach) {
        std::vector chain{cell};
        while (const std::optional<Cell> before = range.predecessor(chain.front())) {
            chain.insert(chain.begin(), *before);
        }
        const Route route = range.route_to(cell).value();
        CHECK(chain.front() == range.start());
        CHECK(route.cells() == chain);
        CHECK(route.cost() == reach.cost);
    });
}

TEST_CASE("a cell out of range has no cost, predecessor or route") {
    const Scenario scenario = sketch({"S..#."}, 1);
    const RangeField range = hero_range(scenario);
    for (const Cell cell : {Cell{2, 0}, {3, 0}, {4, 0}, {-1, 0}, {0, 2'000'000'000}}) {
        CAPTURE(cell);
        CHECK_FALSE(range.at(cell));
        CHECK_FALSE(range.predecessor(cell));
        CHECK_FALSE(range.route_to(cell));
        CHECK_FALSE(RangeSolver{}.find_route(hero(scenario), cell));
    }
}

TEST_CASE("a route has one bend on open four-way ground") {
    for (const std::int32_t move : {3, 12, 40}) {
        const Scenario scenario = open_ground(9, move);
        RangeSolver solver;
        for (const Route& route : all_routes(hero_range(scenario))) {
            const Cell goal = route.destination();
            CAPTURE(goal);
            CHECK(bends_in(route.cells()) == (goal.x != 0 && goal.y != 0 ? 1 : 0));
            CHECK(solver.find_route(hero(scenario), goal) == route);
        }
    }
}

TEST_CASE("a range, a far route and the range again give the same range") {
    const Mover mover = hero(open_ground(30, 4));
    Mover tireless = mover;
    tireless.move = Cost::unlimited();
    RangeSolver solver;
    const RangeField first = solver.solve(mover);
    const std::vector<Route> before = all_routes(first);
    CHECK(solver.find_route(tireless, {30, -30}).value().cost() == Cost::points(60));
    CHECK(all_routes(solver.solve(mover)) == before);
    CHECK(all_routes(first) == before);
}

TEST_CASE("a far route takes a detour by road or link when costs are below 1") {
    Scenario scenario = sketch({"S.......G", ".#######.", "fffffffff"}, 99);
    SUBCASE("road") {
        scenario.board.terrains.at(1).cost = Cost::parse("0.1");
        CHECK(RangeSolver{}.find_route(hero(scenario), {8, 0}).value().cost() ==
              Cost::parse("3.9"));
    }
    SUBCASE("a link that starts by leading away") {
        scenario.board.links.push_back({.from = {0, 2}, .to = {8, 1}});
        CHECK(RangeSolver{}.find_route(hero(scenario), {8, 0}).value().cost() == Cost::points(5));
    }
}

TEST_CASE("a range goes on describing the scenario that it was made from") {
    Scenario scenario = sketch({"S.."});
    const Mover mover = hero(scenario);
    scenario.board.tiles.set_terrain({1, 0}, TerrainIndex::none);
    CHECK(RangeSolver{}.solve(mover).size() == 3);
    CHECK(hero_range(scenario).size() == 1);
}

TEST_CASE("a cancelled query throws and leaves the solver usable") {
    const Mover mover = hero(open_ground(100, 200));
    std::stop_source source;
    source.request_stop();
    RangeSolver solver;
    CHECK_THROWS_AS(solver.solve(mover, {.cancel = source.get_token()}), Cancelled);
    CHECK(solver.solve(hero(open_ground(3, 1))).size() == 5);
}

TEST_CASE("asking about what is not there is an error") {
    const Snapshot snapshot{sketch({"S."})};
    CHECK_THROWS_AS(snapshot.mover(UnitId{"ghost"}), Error);
    CHECK_THROWS_AS(snapshot.probe({0, 0}, ProfileId{"ghost"}), Error);
    CHECK_THROWS_AS(snapshot.probe({2, 0}, ProfileId{"default"}), Error);
    Mover strayed = snapshot.mover(UnitId{"hero"});
    strayed.start = {-1, 0};
    CHECK_THROWS_AS(RangeSolver{}.solve(strayed), Error);
}

TEST_CASE("a move must be a chain of steps from the start") {
    const Scenario scenario = sketch({"S..", "..."});
    const std::vector<std::vector<Cell>> broken{
        {},
        {{1, 0}, {2, 0}},
        {{0, 0}, {0, 0}},
        {{0, 0}, {2, 0}},
        {{0, 0}, {1, 1}},
        {{0, 0}, {-1, 0}},
        {{0, 0}, {-2'147'483'647, 2'147'483'647}},
    };
    for (const std::vector<Cell>& cells : broken) {
        CHECK(hero_move(scenario, cells).refusal == Refusal::not_a_step);
    }
}

TEST_CASE("a move pays for the way it takes, and a refused one keeps its legal part") {
    const Scenario scenario = sketch({"S.#", "..."}, 3);
    CHECK(hero_move(scenario, {{0, 0}, {0, 1}, {1, 1}, {1, 0}}).route.cost() == Cost::points(3));

    const MoveVerdict too_far = hero_move(scenario, {{0, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 1}});
    CHECK(too_far.refusal == Refusal::budget);
    CHECK(too_far.route.destination() == Cell{2, 1});

    const MoveVerdict into_wall = hero_move(scenario, {{0, 0}, {1, 0}, {2, 0}});
    CHECK(into_wall.refusal == Refusal::terrain);
    CHECK(into_wall.route.destination() == Cell{1, 0});
}

} // namespace rangelab::test
