// What the library promises about threads. `./dev check threads` runs these under ThreadSanitizer.

#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/movement/move_validation.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <future>
#include <latch>
#include <vector>

namespace rangelab::test {
namespace {

constexpr std::ptrdiff_t thread_count = 4;

/// Runs `work` on several threads that start together, and gives each one's result.
template <class Work> auto on_several_threads(Work work) {
    std::latch start{thread_count};
    std::vector<std::future<decltype(work())>> running;
    running.reserve(thread_count);
    for (std::ptrdiff_t i = 0; i < thread_count; ++i) {
        running.push_back(std::async(std::launch::async, [&] {
            start.arrive_and_wait();
            return work();
        }));
    }
    std::vector<decltype(work())> results;
    results.reserve(running.size());
    for (auto& result : running) {
        results.push_back(result.get());
    }
    return results;
}

/// Plain and fully featured maps take different kernels.
Scenario scenario_for_threads(std::uint64_t seed) {
    return random_scenario(seed,
                           {.min_side = 12,
                            .max_side = 80,
                            .features = seed % 2 == 0 ? RandomFeatures::none() : RandomFeatures{}});
}

std::vector<Route> every_route_in(const RangeField& field) {
    std::vector<Route> routes;
    field.for_each(
        [&](Cell cell, const Reach& /*reach*/) { routes.push_back(*field.route_to(cell)); });
    return routes;
}

std::vector<Route> answers_from(const Snapshot& snapshot) {
    RangeSolver solver;
    std::vector<Route> answers;
    for (const Unit& unit : snapshot.scenario().occupancy.units) {
        Mover mover = snapshot.mover(unit.id);
        const std::vector<Route> routes = every_route_in(solver.solve(mover));
        answers.insert(answers.end(), routes.begin(), routes.end());
        answers.push_back(*solver.find_route(mover, routes.back().destination()));
        answers.push_back(validate_move(mover, routes.back().cells()).route);
        mover.move = Cost::unlimited();
        answers.push_back(*solver.solve(mover).route_to(routes.back().destination()));
    }
    return answers;
}

} // namespace

TEST_CASE("threads share one snapshot, each with its own solver") {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const Snapshot shared{scenario_for_threads(seed)};
        const std::vector<Route> alone = answers_from(Snapshot{scenario_for_threads(seed)});
        for (const auto& answers : on_several_threads([&] { return answers_from(shared); })) {
            CHECK(answers == alone);
        }
    }
}

TEST_CASE("threads read one field while its solver goes on to other queries") {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const Snapshot snapshot{scenario_for_threads(seed)};
        const Mover mover = snapshot.mover(UnitId{"u0"});
        RangeSolver solver;
        const RangeField field = solver.solve(mover);
        auto readers = std::async(std::launch::async, [&] {
            return on_several_threads([&] { return every_route_in(field); });
        });
        const std::vector<Route> again = every_route_in(solver.solve(mover));
        for (const std::vector<Route>& routes : readers.get()) {
            CHECK(routes == again);
        }
    }
}

TEST_CASE("a scenario may be painted while other threads use and drop snapshots of it") {
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        Scenario scenario = scenario_for_threads(seed);
        const std::vector<Route> before = answers_from(Snapshot{scenario_for_threads(seed)});
        auto worker = std::async(std::launch::async, [snapshot = Snapshot{scenario}]() mutable {
            const Snapshot dropped_here = std::move(snapshot);
            return answers_from(dropped_here);
        });
        for (std::size_t coat = 0;
             worker.wait_for(std::chrono::seconds{}) != std::future_status::ready; ++coat) {
            for (const Cell cell : scenario.board.bounds()) {
                scenario.board.tiles.set_terrain(cell, terrain_index(coat % 2));
            }
        }
        CHECK(worker.get() == before);
    }
}

TEST_CASE("another thread may cancel a query, and the solver stays usable") {
    Scenario scenario;
    scenario.board.terrains = {{.id = TerrainId{"plain"}}};
    scenario.board.tiles = Tiles{{{0, 0}, 200, 200}, terrain_index(0)};
    Mover mover = Snapshot{scenario}.probe({0, 0}, scenario.profiles.front().id);
    mover.move = Cost::unlimited();

    RangeSolver solver;
    std::stop_source stop;
    auto query = std::async(std::launch::async, [&] {
        for (int round = 0; round < 100'000; ++round) {
            solver.solve(mover, {.cancel = stop.get_token()});
        }
    });
    stop.request_stop();
    CHECK_THROWS_AS(query.get(), Cancelled);
    CHECK(solver.solve(mover).size() == 200 * 200);
}

} // namespace rangelab::test
