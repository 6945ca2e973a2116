#include "bench/solver/solver_benchmarks.hpp"

#include "bench/boards.hpp"
#include "bench/timing.hpp"

#include <rangelab/analysis/fixes.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/analysis/threat.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_file.hpp>

#include <benchmark/benchmark.h>

#include <set>
#include <string>

namespace rangelab::bench {
namespace {

/// Mixed ground on which the first unit has open ground around it, at the middle.
Scenario field_of(std::int32_t side, std::size_t units, test::Dice& dice) {
    Scenario scenario = mixed_ground(side, dice);
    scenario.profiles.front().move = Cost::points(5);
    add_units(scenario, units, two_teams(), dice);
    const Cell middle{side / 2, side / 2};
    scenario.occupancy.units.front().at = middle;
    for (const Cell cell : CellRect{middle, 1, 1}.grown(1)) {
        scenario.board.tiles.set_terrain(cell, terrain_index(0));
    }
    return scenario;
}

/// As many as the limit allows, each extending the one before, and dealt out to the units.
void add_every_profile(Scenario& scenario, test::Dice& dice) {
    while (scenario.profiles.size() < limits::profiles) {
        Profile profile{.id = ProfileId{"p" + std::to_string(scenario.profiles.size())}};
        profile.extends = scenario.profiles.back().id;
        profile.costs[scenario.board.terrains[1].id] = Cost::points(dice.between(1, 4));
        scenario.profiles.push_back(std::move(profile));
    }
    for (std::size_t unit = 0; unit < scenario.occupancy.units.size(); ++unit) {
        scenario.occupancy.units[unit].profile = scenario.profiles[unit % limits::profiles].id;
    }
}

void whole_board(benchmark::State& state, Turn last_turn, const RuleOverrides& rules) {
    test::Dice dice{8};
    Scenario scenario = field_of(limits::board_side, 20, dice);
    scenario.board.grid = rules.diagonal ? Grid::square8 : Grid::square4;
    scenario.rules = overridden({}, rules);
    Mover mover = Snapshot{scenario}.mover_of(UnitIndex{0});
    if (last_turn == Turn{}) {
        mover.set_move(Cost::unlimited());
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["cells"] =
            static_cast<double>(RangeSolver{}.solve(mover, {last_turn}).size());
    }
}

/// Ten units whose attacks span the board, with one cell in `spacing` a wall.
void threat_in_sight(benchmark::State& state, std::int32_t spacing) {
    constexpr std::int32_t side = 512;
    test::Dice dice{9};
    Scenario scenario = open_ground(side);
    scenario.board.terrains[position_of(wall_terrain)].blocks_sight = true;
    for (const Cell cell : scenario.board.bounds()) {
        if (spacing != 0 && dice.between(1, spacing) == 1) {
            scenario.board.tiles.set_terrain(cell, wall_terrain);
        }
    }
    scenario.rules.line_of_sight = true;
    scenario.profiles.front().move = Cost::points(6);
    scenario.profiles.front().attack = AttackRange{1, 2 * side};
    add_units(scenario, 20, two_teams(), dice);
    while (scenario.occupancy.objects.size() < 600) {
        scenario.occupancy.objects.push_back({.at = open_cell(scenario, dice)});
    }
    const Snapshot snapshot{scenario};
    for ([[maybe_unused]] const auto iteration : state) {
        RangeSolver solver;
        state.counters["peak"] = static_cast<double>(
            analysis::threat_from(solver, snapshot, two_teams().front()).run().peak());
    }
}

void lint_at_the_limits(benchmark::State& state) {
    test::Dice dice{10};
    Scenario scenario = field_of(limits::board_side, limits::units, dice);
    add_every_profile(scenario, dice);
    const Snapshot snapshot{scenario};
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["findings"] = static_cast<double>(analysis::lint(snapshot).run().size());
    }
}

/// What the commands `info` and `explain` share is opening the map. The counter is the time of
/// opening and explaining ÷ that of opening.
void explain_with_fixes(benchmark::State& state, const Scenario& scenario) {
    const std::string text = io::write_map({.scenario = scenario});
    for ([[maybe_unused]] const auto iteration : state) {
        std::optional<Snapshot> snapshot;
        const Seconds opening =
            time_of([&] { snapshot.emplace(io::read_map(text, "map.json").map.scenario); });
        const Seconds explaining = time_of([&] {
            RangeSolver solver;
            const Mover mover = snapshot->mover_of(UnitIndex{0});
            const RangeField range = solver.solve(mover);
            Cell target{mover.start.x + 6, mover.start.y};
            while (!mover.step_rules.entry_verdict(target).allowed()) {
                ++target.y;
            }
            const analysis::Explanation why = analysis::explain(mover, range, target, solver);
            state.counters["fixes"] =
                static_cast<double>(analysis::find_fixes(mover, range, why).run().size());
        });
        state.counters["times_opening"] = (opening + explaining) / opening;
    }
}

Scenario with_every_edge() {
    test::Dice dice{11};
    Scenario scenario = field_of(1024, 20, dice);
    Board& board = scenario.board;
    board.edge_types = {{EdgeTypeId{"fence"}, Cost::blocked()},
                        {EdgeTypeId{"stream"}, Cost::points(1)}};
    for (std::set<Cell> taken; taken.size() < limits::edges;) {
        if (const Cell cell = dice.cell_in(board.bounds().grown(-1)); taken.insert(cell).second) {
            board.edges.push_back({cell, {cell.x + 1, cell.y}, dice.pick(board.edge_types).id});
        }
    }
    return scenario;
}

Scenario with_every_terrain() {
    test::Dice dice{12};
    Scenario scenario = field_of(1024, limits::profiles, dice);
    Board& board = scenario.board;
    constexpr std::string_view letters =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
    while (board.terrains.size() < limits::terrains) {
        board.terrains.push_back({TerrainId{"t" + std::to_string(board.terrains.size())}, "",
                                  Cost::points(dice.between(1, 3))});
    }
    for (std::size_t position = 0; Terrain & terrain : board.terrains) {
        terrain.symbol = {letters[position / letters.size()], letters[position % letters.size()]};
        ++position;
    }
    for (const Cell cell : board.bounds()) {
        if (board.tiles.terrain(cell) != wall_terrain) {
            board.tiles.set_terrain(cell, terrain_index(4 + dice.below(limits::terrains - 4)));
        }
    }
    add_every_profile(scenario, dice);
    return scenario;
}

using Derivation = std::function<Snapshot(const Snapshot&, const Scenario&)>;

void derive(benchmark::State& state, const Derivation& derivation) {
    test::Dice dice{13};
    Scenario scenario = field_of(static_cast<std::int32_t>(state.range(0)),
                                 static_cast<std::size_t>(state.range(1)), dice);
    while (scenario.occupancy.objects.size() < scenario.occupancy.units.size()) {
        scenario.occupancy.objects.push_back({ObjectKind::door, open_cell(scenario, dice)});
    }
    const Snapshot snapshot{scenario};
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(derivation(snapshot, scenario));
    }
}

void register_derivations() {
    const auto add = [](const std::string& name, const Derivation& derivation) {
        benchmark::RegisterBenchmark(("derive/" + name).c_str(), derive, derivation)
            ->Args({32, 20})
            ->Args({256, 1000})
            ->Args({limits::board_side, limits::units})
            ->MinTime(0.05)
            ->Unit(benchmark::kMicrosecond);
    };
    using From = const Snapshot&;
    using Of = const Scenario&;
    add("new", [](From, Of scenario) { return Snapshot{scenario}; });
    add("with_unit_at", [](From from, Of) { return from.with_unit_at(UnitId{"u1"}, {}); });
    add("without_unit", [](From from, Of) { return from.without_unit(UnitId{"u1"}); });
    add("with_unit", [](From from, Of) { return from.with_unit(from.unit(UnitIndex{1})); });
    add("without_object", [](From from, Of) { return from.without_object(ObjectIndex{1}); });
    add("with_door", [](From from, Of) { return from.with_door(ObjectIndex{1}, true); });
    add("with_terrain", [](From from, Of) { return from.with_terrain({}, TerrainId{"wall"}); });
    add("with_cost",
        [](From from, Of) { return from.with_cost({}, TerrainId{"forest"}, Cost::points(4)); });
}

} // namespace

void register_scale_benchmarks() {
    const auto once = [](const std::string& name, auto run, auto... arguments) {
        benchmark::RegisterBenchmark(("scale/" + name).c_str(), run, arguments...)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    };
    constexpr Turn any_turn{1'000'000};
    once("turns", whole_board, any_turn, RuleOverrides{});
    once("alternate", whole_board, Turn{}, RuleOverrides{.diagonal = Diagonal::alternate()});
    once("turns_alternate_zones", whole_board, any_turn,
         RuleOverrides{.diagonal = Diagonal::alternate(), .zoc = ZoneOfControl::stop});
    once("sight_open", threat_in_sight, 0);
    once("sight_sparse", threat_in_sight, 100);
    once("sight_walled", threat_in_sight, 7);
    once("lint", lint_at_the_limits);
    once("explain_edges",
         [](benchmark::State& state) { explain_with_fixes(state, with_every_edge()); });
    once("explain_terrains",
         [](benchmark::State& state) { explain_with_fixes(state, with_every_terrain()); });
    register_derivations();
}

} // namespace rangelab::bench
