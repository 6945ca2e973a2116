#include "kernel_rig.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

namespace rangelab::test {
namespace {

/// Two units where they stand, one from elsewhere, and a probe over the whole field.
void compare_movers(KernelRig& rig, const Scenario& scenario, Dice& dice) {
    const Snapshot snapshot{scenario};
    const CellRect board = scenario.board.bounds();
    rig.compare(snapshot.mover(scenario.occupancy.units.front().id));
    Mover mover = snapshot.mover(dice.pick(scenario.occupancy.units).id);
    rig.compare(mover);
    mover.start = dice.cell_in(board);
    rig.compare(mover);
    const Cell anywhere = dice.cell_in(board);
    Mover probe = snapshot.probe(anywhere, dice.pick(scenario.profiles).id);
    probe.move = Cost::unlimited();
    rig.compare(probe);
}

Answered compare_on_random_maps(std::uint64_t maps, const RandomOptions& options) {
    KernelRig rig;
    for (std::uint64_t seed = 0; seed < maps; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        compare_movers(rig, random_scenario(seed, options), dice);
    }
    return rig.total();
}

TEST_CASE("fast kernels match the general one under every rule") {
    const Answered answered =
        compare_on_random_maps(500, {.max_side = 24, .max_units = 12, .max_move = 12});
    CHECK(answered.bucket > 1500);
}

TEST_CASE("fast kernels match the general one under the rules of version 2, over several turns") {
    KernelRig rig;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Scenario scenario =
            random_scenario(seed, {.max_side = 20, .max_units = 12, .version_2 = true});
        compare_movers(rig, scenario, dice);
        Mover mover = Snapshot{scenario}.mover(dice.pick(scenario.occupancy.units).id);
        mover.parity = dice.percent(20) ? DiagonalParity::odd : DiagonalParity::even;
        rig.compare(mover, {dice.between(2, 4)});
        if (dice.percent(30)) {
            mover.set_move(Cost::unlimited());
        }
        rig.compare(mover, {1'000'000});
    }
    CHECK(rig.total().bucket > 2200);
    CHECK(rig.total_by_steps() >= 600 * if_vectors());
}

TEST_CASE("planes decline a rule that they were not taught") {
    Scenario scenario = random_scenario(1);
    scenario.profiles.front().rules.zoc = static_cast<ZoneOfControl>(99);
    const Mover mover =
        Snapshot{scenario}.probe(scenario.board.bounds().origin, scenario.profiles.front().id);
    CHECK(detail::PlaneCache{}.plane_for(mover) == nullptr);
}

// With many rules at once, the vector kernels soon meet an irregular cell and decline.
TEST_CASE("fast kernels match the general one under each rule alone") {
    using Features = RandomFeatures;
    for (const auto feature : {&Features::fractions, &Features::objects, &Features::edges,
                               &Features::links, &Features::heights, &Features::zones}) {
        Features features = Features::none();
        features.*feature = true;
        const Answered answered =
            compare_on_random_maps(150, {.max_side = 20, .features = features});
        CHECK(answered.window >= 100 * if_vectors());
        CHECK(answered.block >= 20 * if_vectors());
    }
}

TEST_CASE("the window kernel answers among zones that stop a move, as their holders come and go") {
    KernelRig rig;
    RandomFeatures features = RandomFeatures::none();
    features.zones = features.no_stop = true;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Scenario scenario = random_scenario(
            seed, {.min_side = 8, .max_side = 20, .max_units = 24, .features = features});
        scenario.rules = {.zoc = ZoneOfControl::stop, .zoc_ally_lifts = dice.percent(50)};
        for (Profile& profile : scenario.profiles) {
            profile.rules = {};
        }
        Snapshot snapshot{scenario};
        const UnitId asker = scenario.occupancy.units.front().id;
        for (std::int32_t change = 0; change < 4; ++change) {
            CHECK(rig.compare(snapshot.mover(asker)).window == if_vectors());
            const UnitId moved = dice.pick(scenario.occupancy.units).id;
            snapshot = snapshot.with_unit_at(moved, dice.cell_in(scenario.board.bounds()));
        }
        rig.compare(
            snapshot
                .with_tables([](Scenario& tables) { tables.board.terrains.front().no_zone = true; })
                .mover(asker));
    }
}

TEST_CASE("a far route is the field's, whether A* finishes or gives up") {
    RangeSolver solver;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Scenario scenario = random_scenario(seed, {.min_side = 50, .max_side = 70});
        Mover mover = Snapshot{scenario}.mover(scenario.occupancy.units.front().id);
        mover.move = Cost::unlimited();
        const RangeField field = detail::GeneralKernel{}.solve(mover, {});
        Dice dice{seed};
        for (std::int32_t query = 0; query < 8; ++query) {
            const Cell target = dice.cell_in(scenario.board.bounds());
            CHECK((solver.find_route(mover, target) == field.route_to(target)));
        }
    }
}

TEST_CASE("fast kernels match the general one on plain ground of every grid") {
    for (const Grid grid : all_grids) {
        CAPTURE(static_cast<int>(grid));
        RandomFeatures features = RandomFeatures::none();
        features.void_cells = features.no_stop = features.spent = true;
        const Answered answered = compare_on_random_maps(
            40,
            {.grid = grid, .min_side = 20, .max_side = 70, .max_move = 34, .features = features});
        CHECK(answered.bucket == 160);
        CHECK(answered.window >= 30 * if_vectors());
        CHECK(answered.block >= (grid == Grid::square4 ? 60 * if_vectors() : 0));
    }
}

} // namespace
} // namespace rangelab::test
