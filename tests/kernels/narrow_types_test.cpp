#include "kernel_rig.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

namespace rangelab::test {
namespace {

/// Ground whose terrains have these costs, scattered evenly.
Scenario scattered(std::int32_t side, const std::vector<Cost>& costs, Grid grid = Grid::square4) {
    Scenario scenario;
    scenario.board.grid = grid;
    for (const Cost cost : costs) {
        scenario.board.terrains.push_back(
            {.id = TerrainId{"t" + std::to_string(scenario.board.terrains.size())}, .cost = cost});
    }
    scenario.board.tiles = Tiles{{{-3, -5}, side, side}, terrain_index(0)};
    Dice dice{costs.size()};
    for (const Cell cell : scenario.board.bounds()) {
        scenario.board.tiles.set_terrain(cell, terrain_index(dice.below(costs.size())));
    }
    return scenario;
}

/// One corridor that winds along every second row, or column.
Scenario serpentine(std::int32_t side, const std::vector<Cost>& costs, bool along_rows = true) {
    Scenario scenario = scattered(side, costs);
    const CellRect board = scenario.board.bounds();
    for (const Cell cell : board) {
        const Cell offset{cell.x - board.origin.x, cell.y - board.origin.y};
        const std::int32_t line = along_rows ? offset.y : offset.x;
        const std::int32_t gap = line % 4 == 1 ? side - 1 : 0;
        if (line % 2 == 1 && (along_rows ? offset.x : offset.y) != gap) {
            scenario.board.tiles.set_terrain(cell, TerrainIndex::none);
        }
    }
    return scenario;
}

Mover probe_with(const Scenario& scenario, Cell start, Cost move) {
    Mover mover = Snapshot{scenario}.probe(start, scenario.profiles.front().id);
    mover.move = move;
    return mover;
}

Mover whole_field_from_corner(const Scenario& scenario) {
    return probe_with(scenario, scenario.board.bounds().origin, Cost::unlimited());
}

TEST_CASE("a window takes budgets up to the last that fits a byte") {
    KernelRig rig;
    for (const Grid grid : {Grid::square4, Grid::hex_even_q}) {
        const Scenario scenario = scattered(
            70, {Cost::points(8), Cost::points(9), Cost::points(254), Cost::points(256)}, grid);
        for (std::int32_t move = 252; move <= 257; ++move) {
            CAPTURE(move);
            const Answered answered =
                rig.compare(probe_with(scenario, {30, 30}, Cost::points(move)));
            CHECK(answered.window == (move < 255 ? if_vectors() : 0));
        }
    }
}

TEST_CASE("a window reaches its own rim, and the board's, at every radius") {
    KernelRig rig;
    for (const Grid grid : all_grids) {
        Scenario scenario = scattered(68, {Cost::points(1)}, grid);
        scenario.rules.diagonal = Diagonal::scaled(Cost::points(1));
        const CellRect board = scenario.board.bounds();
        for (std::int32_t move = 0; move <= 33; ++move) {
            CAPTURE(move);
            const Cell corner = move % 2 == 0 ? board.origin : board.last();
            for (const Cell start : {Cell{30, 29}, corner}) {
                const Answered answered =
                    rig.compare(probe_with(scenario, start, Cost::points(move)));
                CHECK(answered.window == (move <= 32 ? if_vectors() : 0));
            }
        }
    }
}

TEST_CASE(
    "the step kernel takes budgets up to the last that fits a lane, and never overdraws one") {
    for (const LastStep last_step : {LastStep::afford, LastStep::any, LastStep::first}) {
        for (const ZoneOfControl zoc : {ZoneOfControl::none, ZoneOfControl::stop}) {
            Scenario scenario =
                scattered(12, {Cost::parse("0.9999"), Cost::points(1), Cost::points(3)});
            scenario.rules = {.zoc = zoc, .last_step = last_step};
            KernelRig rig;
            for (const std::int64_t middle : {2'767, 32'767, 35'535, 65'535}) {
                for (std::int64_t ticks = middle - 3; ticks <= middle + 2; ++ticks) {
                    rig.compare(probe_with(scenario, {2, 1}, Cost::from_ticks(ticks)), {2});
                }
            }
            CHECK(rig.total_by_steps() >= 2 * if_vectors());
            CHECK(rig.total_by_steps() < 24);
        }
    }
}

TEST_CASE("the step kernel widens a window that turns out too small, as far as it can") {
    for (const Grid grid : {Grid::square4, Grid::square8, Grid::hex_odd_q}) {
        const Scenario scenario = scattered(68, {Cost::points(1)}, grid);
        for (const std::int32_t move : {9, 30, 31, 32}) {
            KernelRig rig;
            rig.compare(probe_with(scenario, {30, 29}, Cost::points(move)));
            CHECK(rig.total_by_steps() == (move < 32 ? if_vectors() : 0));
        }
    }
}

TEST_CASE("a maze whose costs outgrow a byte within a block, and 16 bits in all") {
    KernelRig rig;
    for (const bool along_rows : {true, false}) {
        const Scenario scenario =
            serpentine(90, {Cost::points(1), Cost::points(7), Cost::points(64)}, along_rows);
        Mover mover = whole_field_from_corner(scenario);
        CHECK(rig.compare(mover) == Answered{0, if_vectors(), 1});
        for (const std::int32_t move : {255, 256, 319, 511, 65'535, 65'536}) {
            mover.move = Cost::points(move);
            CHECK(rig.compare(mover) == Answered{0, if_vectors(), 1});
        }
    }
}

TEST_CASE("costs that outgrow 30 bits go to the general kernel") {
    for (const Cost dear : {Cost::parse("999.9999"), limits::cost}) {
        const Scenario scenario = serpentine(40, {Cost::parse("0.0001"), dear});
        Mover mover = whole_field_from_corner(scenario);
        CHECK(KernelRig{}.compare(mover) == Answered{});
        CHECK(RangeSolver{}.solve(mover).size() == 20 * 40 + 20);

        mover.move = Cost::points(100'000);
        CHECK(KernelRig{}.compare(mover).bucket == 1);
    }
}

TEST_CASE("a link too dear for 30 bits is still taken") {
    Scenario scenario = sketch({"S#."});
    scenario.board.terrains.front().cost = Cost::parse("0.0001");
    scenario.board.links.push_back({.from = {0, 0}, .to = {2, 0}, .cost = limits::cost});
    Mover mover = Snapshot{scenario}.mover(UnitId{"hero"});
    mover.move = Cost::unlimited();
    CHECK(RangeSolver{}.solve(mover).at({2, 0})->cost == limits::cost + Cost::parse("0.0001"));
}

TEST_CASE("more distinct costs than a code has classes") {
    KernelRig rig;
    for (const std::int32_t count : {15, 16, 17, 300}) {
        std::vector<Cost> costs;
        for (std::int32_t points = 1; points <= count; ++points) {
            costs.push_back(Cost::points(points));
        }
        for (const Grid grid : {Grid::square4, Grid::square8, Grid::hex_odd_r}) {
            CHECK(rig.compare(whole_field_from_corner(scattered(40, costs, grid))).bucket == 1);
        }
    }
}

TEST_CASE("a frontier long enough to be sorted") {
    Scenario scenario = sketch({"S"}, 3);
    scenario.board.tiles = Tiles{{{}, 200, 200}, terrain_index(0)};
    for (const Cell far : CellRect{{1, 1}, 49, 49}) {
        scenario.board.links.push_back({.from = {0, 0}, .to = {4 * far.x, 4 * far.y}});
    }
    CHECK(KernelRig{}.compare(Snapshot{scenario}.mover(UnitId{"hero"})).bucket == 1);
}

TEST_CASE("links to far corners leave gaps between a field's pages") {
    Scenario scenario = sketch({"S"}, 6);
    scenario.board.tiles = Tiles{{{}, 200, 200}, terrain_index(0)};
    for (const Cell far : {Cell{199, 0}, Cell{100, 3}, Cell{0, 199}, Cell{150, 150}}) {
        scenario.board.links.push_back({.from = {1, 1}, .to = far});
    }
    CHECK(KernelRig{}.compare(Snapshot{scenario}.mover(UnitId{"hero"})) == Answered{0, 0, 1});
}

} // namespace
} // namespace rangelab::test
