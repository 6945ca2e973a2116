#include "kernel_rig.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>

namespace rangelab::test {
namespace {

template <class Entry> void erase_any(std::vector<Entry>& table, Dice& dice) {
    if (table.size() > 1) {
        table.erase(table.begin() + static_cast<std::ptrdiff_t>(dice.below(table.size())));
    }
}

/// One of each kind of edit that can leave a compiled block stale.
void edit_somehow(Scenario& scenario, Dice& dice) {
    Board& board = scenario.board;
    Occupancy& occupancy = scenario.occupancy;
    const Cell cell = dice.cell_in(board.bounds());
    Unit& unit = occupancy.units[dice.below(occupancy.units.size())];
    const std::vector<std::function<void()>> edits{
        [&] { board.tiles.set_terrain(cell, terrain_index(dice.below(board.terrains.size()))); },
        [&] { board.tiles.set_height(cell, {static_cast<std::int16_t>(dice.between(0, 3))}); },
        [&] { board.terrains.front().cost = Cost::from_ticks(dice.between(1, 8) * 5000LL); },
        [&] { unit.at = cell; },
        [&] { unit.zoc = !unit.zoc; },
        [&] { unit.team = dice.one_of({TeamId{"blue"}, TeamId{"red"}, TeamId{"green"}}); },
        [&] { std::swap(unit.id, occupancy.units.front().id); },
        [&] { erase_any(occupancy.units, dice); },
        [&] { occupancy.alliances = {{TeamId{"blue"}, unit.team}}; },
        [&] { occupancy.objects.push_back({.kind = ObjectKind::blocker, .at = cell}); },
        [&] { occupancy.objects.push_back({.kind = ObjectKind::hazard, .at = cell}); },
        [&] {
            occupancy.objects.push_back(
                {.kind = ObjectKind::reservation, .at = cell, .reserved_for = unit.id});
        },
        [&] { erase_any(occupancy.objects, dice); },
        [&] { erase_any(board.edges, dice); },
        [&] { std::ranges::reverse(board.edge_types); },
        [&] { board.links.push_back({.from = unit.at, .to = cell, .two_way = true}); },
        [&] { erase_any(board.links, dice); },
        [&] { scenario.rules.zoc = dice.one_of({ZoneOfControl::none, ZoneOfControl::stop}); },
        [&] { scenario.rules.ally = dice.one_of({Passage::block, Passage::share}); },
        [&] { unit.size = dice.between(1, 3); },
        [&] { unit.hidden = !unit.hidden; },
        [&] { unit.tags = {UnitTag{dice.one_of({"tiny", "large"})}}; },
        [&] { scenario.profiles.front().tags = {UnitTag{dice.one_of({"tiny", "large"})}}; },
        [&] { board.terrains.front().no_zone = !board.terrains.front().no_zone; },
        [&] { board.terrains.front().tags = {Tag{dice.one_of({"wet", "rough"})}}; },
        [&] { erase_any(scenario.transitions, dice); },
        [&] { board.grid = dice.pick(all_grids); },
    };
    edits[dice.below(edits.size())]();
}

TEST_CASE("planes follow every kind of edit") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Scenario scenario =
            random_scenario(seed, {.min_side = 18, .max_side = 36, .version_2 = seed % 2 == 1});
        Dice dice{seed};
        KernelRig rig;
        for (std::int32_t edit = 0; edit < 30; ++edit) {
            CAPTURE(edit);
            Scenario edited = scenario;
            edit_somehow(edited, dice);
            if (!find_error(edited)) {
                scenario = edited;
            }
            Mover mover = Snapshot{scenario}.mover(scenario.occupancy.units.front().id);
            rig.compare(mover, {2});
            mover.set_move(Cost::unlimited());
            rig.compare(mover);
        }
    }
}

std::ptrdiff_t compiled_cells(const detail::Plane& plane) {
    return std::count_if(plane.codes(), plane.codes() + plane.layout().slot_count(),
                         [](detail::CellCode code) { return code != detail::code::uncompiled; });
}

Scenario hero_on_open_ground(std::int32_t side) {
    Scenario scenario = sketch({"S"});
    scenario.board.tiles = Tiles{{{}, side, side}, terrain_index(0)};
    return scenario;
}

TEST_CASE("a plane is compiled on demand, and a stroke undoes only the blocks around it") {
    Scenario scenario = hero_on_open_ground(512);
    detail::PlaneCache cache;
    const auto current_plane = [&]() -> detail::Plane& {
        return *cache.plane_for(Snapshot{scenario}.mover(UnitId{"hero"}));
    };
    CHECK(compiled_cells(current_plane()) == 0);
    const detail::Layout layout = current_plane().layout();
    current_plane().prepare(layout.all_blocks());
    const auto everything = static_cast<std::ptrdiff_t>(layout.slot_count());
    CHECK(compiled_cells(current_plane()) == everything);

    scenario.board.terrains.front().cost = Cost::parse("1.25");
    CHECK(compiled_cells(current_plane()) == everything);

    // A chunk of 64 cells each way, and the blocks that touch it.
    scenario.board.tiles.set_terrain({200, 200}, terrain_index(1));
    CHECK(compiled_cells(current_plane()) == everything - 96 * 96);
}

TEST_CASE("a slope painted at the rim of a chunk changes the steps from the next one") {
    Scenario scenario = hero_on_open_ground(70);
    scenario.rules.climb = {0};
    KernelRig rig;
    for (const std::int16_t level : std::initializer_list<std::int16_t>{0, 1}) {
        scenario.board.tiles.set_height({64, 64}, {level});
        Mover mover = Snapshot{scenario}.mover(UnitId{"hero"});
        mover.move = Cost::unlimited();
        CHECK(rig.compare(mover).bucket == 1);
    }
}

TEST_CASE("more profiles than the cache has planes") {
    Scenario scenario = sketch({"S.f~", "f~.A", "E.#."});
    for (std::int32_t points = 1; points <= 50; ++points) {
        scenario.profiles.push_back({.id = ProfileId{"p" + std::to_string(points)},
                                     .costs = {{TerrainId{"forest"}, Cost::points(points)}}});
    }
    const Snapshot snapshot{scenario};
    KernelRig rig;
    Dice dice{1};
    for (std::int32_t query = 0; query < 200; ++query) {
        CHECK(rig.compare(snapshot.probe({1, 0}, dice.pick(scenario.profiles).id)).bucket == 1);
    }
}

TEST_CASE("a cancelled search leaves nothing behind for the next") {
    Mover mover = Snapshot{hero_on_open_ground(60)}.mover(UnitId{"hero"});
    mover.move = Cost::unlimited();
    Mover other = mover;
    other.start = {40, 40};
    const RangeField expected = detail::GeneralKernel{}.solve(other, {});

    std::stop_source stop;
    stop.request_stop();
    detail::Plane plane{mover.step_rules};
    const auto check = [&](auto kernel, const auto& cancelled) {
        CHECK_THROWS_AS(kernel.solve(mover, plane, cancelled), Cancelled);
        if (const auto field = kernel.solve(other, plane, {})) {
            CHECK(first_difference(expected, RangeField{field}) == "");
        }
    };
    check(detail::BlockKernel{}, stop.get_token());
    check(detail::BucketKernel{}, RangeOptions{.cancel = stop.get_token()});
}

} // namespace
} // namespace rangelab::test
