#include "bench/solver/solver_benchmarks.hpp"

#include "bench/boards.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/fit.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <benchmark/benchmark.h>

#include <array>

/// Six values of eight steps each, over 12 maps of 32×32 with 30 units and 20 expectations.
namespace rangelab::bench {
namespace {

using analysis::Freedom;

constexpr std::array rough_terrains{"forest", "hill", "marsh", "sand", "ford"};

Freedom free_move(const char* profile) {
    return {{ProfileId{profile}}, Cost::points(5), Cost::points(12)};
}
Freedom free_cost(const char* profile, const char* terrain) {
    return {{ProfileId{profile}, TerrainId{terrain}}, Cost::points(1), Cost::points(8)};
}

std::vector<Freedom> of_two_profiles() {
    return {free_move("horse"), free_cost("horse", "forest"), free_cost("horse", "hill"),
            free_move("foot"),  free_cost("foot", "forest"),  free_cost("foot", "marsh")};
}
/// The harder kind: every value bears on every range.
std::vector<Freedom> of_one_profile() {
    std::vector<Freedom> freedoms{free_move("horse")};
    for (const char* terrain : rough_terrains) {
        freedoms.push_back(free_cost("horse", terrain));
    }
    return freedoms;
}

Scenario chapter(test::Dice& dice) {
    Scenario scenario;
    scenario.board.terrains = {{.id = TerrainId{"plain"}}};
    for (const char* terrain : rough_terrains) {
        scenario.board.terrains.push_back({.id = TerrainId{terrain}, .cost = Cost::points(2)});
    }
    scenario.board.tiles = Tiles{{{0, 0}, 32, 32}, terrain_index(0)};
    for (const Cell cell : scenario.board.bounds()) {
        scenario.board.tiles.set_terrain(cell,
                                         terrain_index(dice.percent(40) ? 0 : 1 + dice.below(5)));
    }
    scenario.profiles = {{.id = ProfileId{"horse"}, .move = Cost::points(8)},
                         {.id = ProfileId{"foot"}, .move = Cost::points(6)}};
    add_units(scenario, 30, two_teams(), dice);
    for (Unit& unit : scenario.occupancy.units) {
        unit.profile = dice.pick(scenario.profiles).id;
    }
    return scenario;
}

/// Pins near the rim of some unit's range, all of which hold in `intended`.
std::vector<io::Expectation> pins_for(const Scenario& intended, test::Dice& dice) {
    const Snapshot snapshot{intended};
    std::vector<io::Expectation> pins;
    while (pins.size() < 20) {
        const Unit unit = dice.pick(intended.occupancy.units);
        io::Expectation pin{.kind = static_cast<io::ExpectationKind>(dice.below(3))};
        const bool is_safety = pin.kind == io::ExpectationKind::safe;
        pin.turns.number = is_safety ? 1 : dice.one_of({1, 1, 2});
        const CellRect near = CellRect{unit.at, 1, 1}.grown(4 * pin.turns.number);
        pin.at = dice.cell_in(near.intersection(intended.board.bounds()));
        if (is_safety || dice.percent(30)) {
            pin.team = unit.team;
        } else {
            pin.unit = unit.id;
        }
        if (analysis::verdicts(snapshot, {.expectations = {pin}}).run().front()) {
            pins.push_back(pin);
        }
    }
    return pins;
}

/// With several `intentions`, the maps take turns to be pinned for other values.
analysis::FitRequest pinned_game(const std::vector<Freedom>& freedoms, std::uint64_t intentions) {
    test::Dice dice{18};
    analysis::FitRequest request{.freedoms = freedoms};
    for (std::uint64_t number = 0; number < 12; ++number) {
        io::Map& map = request.tuned.maps.emplace_back(io::Map{.scenario = chapter(dice)});
        Scenario intended = map.scenario;
        test::Dice choices{number % intentions};
        for (const Freedom& freedom : freedoms) {
            const Cost value = freedom.low + Cost::points(choices.between(0, 5));
            intended = edits::changed(std::move(intended), setting(freedom.tunable, value));
        }
        map.expectations = pins_for(intended, dice);
    }
    return request;
}

/// The worst that we know: a unit must and must not reach one cell, two turns away over every
/// terrain, and nothing else narrows the search. No box that the range's rim passes through can be
/// ruled out until it is tiny.
analysis::FitRequest contradiction() {
    test::Dice dice{18};
    analysis::FitRequest request{.freedoms = of_one_profile()};
    for (int number = 0; number < 12; ++number) {
        request.tuned.maps.push_back({.scenario = chapter(dice)});
    }
    io::Map& map = request.tuned.maps.back();
    const UnitId rider{"rider"};
    map.scenario.occupancy.units = {{rider, {10, 16}, TeamId{"red"}, ProfileId{"horse"}}};
    for (const Cell cell : CellRect{{11, 0}, 5, 32}) {
        map.scenario.board.tiles.set_terrain(cell,
                                             terrain_index(static_cast<std::size_t>(cell.x - 10)));
    }
    for (const auto kind : {io::ExpectationKind::reach, io::ExpectationKind::no_reach}) {
        map.expectations.push_back({.kind = kind, .at = {15, 16}, .unit = rider, .turns = Turn{2}});
    }
    return request;
}

void time_fit(benchmark::State& state, const analysis::FitRequest& request, bool is_solvable) {
    for ([[maybe_unused]] const auto iteration : state) {
        const analysis::Fit fit = analysis::fit(request).run();
        if (fit.found != is_solvable) {
            throw Error{"fit gives the wrong answer"};
        }
        state.counters["conflict"] = static_cast<double>(fit.conflict.size());
    }
}

void time_slack(benchmark::State& state) {
    const analysis::TunedMaps tuned = pinned_game({}, 1).tuned;
    std::vector<analysis::Tunable> tunables;
    for (const Profile& profile : tuned.maps.front().scenario.profiles) {
        tunables.push_back({profile.id});
        for (const Terrain& terrain : tuned.maps.front().scenario.board.terrains) {
            tunables.push_back({profile.id, terrain.id});
        }
    }
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(analysis::find_slack(tuned, tunables, Cost::points(1)).run());
    }
}

} // namespace

void register_fit_benchmarks() {
    const auto add = [](const char* name, void (*run)(benchmark::State&)) {
        benchmark::RegisterBenchmark(name, run)->Unit(benchmark::kMillisecond);
    };
    add("fit/two_profiles",
        [](auto& state) { time_fit(state, pinned_game(of_two_profiles(), 1), true); });
    add("fit/one_profile",
        [](auto& state) { time_fit(state, pinned_game(of_one_profile(), 1), true); });
    add("fit/conflict",
        [](auto& state) { time_fit(state, pinned_game(of_one_profile(), 2), false); });
    add("fit/contradiction", [](auto& state) { time_fit(state, contradiction(), false); });
    add("fit/slack", time_slack);
}

} // namespace rangelab::bench
