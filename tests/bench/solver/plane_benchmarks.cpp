#include "bench/solver/solver_benchmarks.hpp"

#include "bench/boards.hpp"
#include "bench/solver/contestant.hpp"
#include "bench/timing.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <benchmark/benchmark.h>

namespace rangelab::bench {
namespace {

void skirmish_on_the_largest_board(benchmark::State& state) {
    const Workload small = skirmish_amid_walls(0);
    const Workload large = skirmish_amid_walls(limits::board_side);
    const auto on_small = rangelab_contestant(small);
    const auto on_large = rangelab_contestant(large);
    if (on_small->answers() != on_large->answers()) {
        throw Error{"the board's size changes a range"};
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["times_small_board"] =
            interleaved_ratio([&] { on_large->run(); }, [&] { on_small->run(); }, Seconds{0.3});
    }
}

/// A new solver has to allocate a plane and compile the blocks around the start.
void first_query(benchmark::State& state) {
    const Workload large = skirmish_amid_walls(limits::board_side);
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(RangeSolver{}.solve(large.stages.front().movers.front()));
    }
}

/// Paints 3×3 cells beside a unit and solves again. The counters split the time between the new
/// snapshot and the query, which brings the plane up to date.
void stroke(benchmark::State& state) {
    test::Dice dice{5};
    Scenario scenario = mixed_ground(1024, dice);
    scenario.profiles.front().move = Cost::points(30);
    add_units(scenario, 1000, two_teams(), dice);
    const Unit unit = scenario.occupancy.units.front();
    const CellRect near = CellRect{unit.at, 1, 1}.grown(10);
    RangeSolver solver;
    Seconds indexing{};
    Seconds solving{};
    for ([[maybe_unused]] const auto iteration : state) {
        const CellRect dab{dice.cell_in(near), 3, 3};
        for (const Cell cell : dab.intersection(scenario.board.bounds())) {
            scenario.board.tiles.set_terrain(cell, terrain_index(dice.below(3)));
        }
        std::optional<Snapshot> snapshot;
        indexing += time_of([&] { snapshot.emplace(scenario); });
        solving += time_of([&] { solver.solve(snapshot->mover(unit.id)); });
    }
    state.counters["snapshot"] = {indexing.count(), benchmark::Counter::kAvgIterations};
    state.counters["update_and_solve"] = {solving.count(), benchmark::Counter::kAvgIterations};
}

} // namespace

void register_plane_benchmarks() {
    benchmark::RegisterBenchmark("planes/skirmish_4096", skirmish_on_the_largest_board)
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("planes/first_query_4096", first_query)
        ->Unit(benchmark::kMicrosecond);
    benchmark::RegisterBenchmark("planes/stroke_1024", stroke)->Unit(benchmark::kMicrosecond);
}

} // namespace rangelab::bench
