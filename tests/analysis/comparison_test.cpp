#include "subjects.hpp"

#include <rangelab/analysis/comparison.hpp>
#include <rangelab/analysis/mobility.hpp>
#include <rangelab/analysis/search_playback.hpp>
#include <rangelab/analysis/sweep.hpp>

namespace rangelab::test {

using namespace analysis;

TEST_CASE("a comparison tells gained, lost, cheaper and dearer cells apart") {
    const RangeDiff diff = compare_ranges(range_of(hero_in(sketch({"..fS..."}, 3))),
                                          range_of(hero_in(sketch({"...Sf.."}, 3))));
    CHECK(diff.counts == ShiftCounts{.gained = 1, .lost = 1, .cheaper = 2, .dearer = 2});
    CHECK(diff.cells.find({0, 0})->shift == Shift::gained);
    CHECK(diff.cells.find({6, 0})->shift == Shift::lost);
    CHECK(diff.cells.find({3, 0}) == nullptr);

    const Mover hero = hero_in(sketch({"SA."}));
    const Mover sharing = with_change(hero, rule_change(hero, "ally", "share"));
    CHECK(compare_ranges(range_of(hero), range_of(sharing)).counts == ShiftCounts{.gained = 1});
}

TEST_CASE("units are matched by id, and may come and go") {
    const auto units = compare_units(Snapshot{sketch({"S.E."})}, Snapshot{sketch({"S.A."})}).run();
    REQUIRE(units.size() == 3);
    CHECK(units[0].diff.counts.gained == 2);
    CHECK(units[0].stops_after == 3);
    CHECK_FALSE(units[1].stops_before);
    CHECK(units[2].unit == UnitId{"enemy1"});
    CHECK(units[2].diff.counts.lost == 3);
}

TEST_CASE("a sweep's jumps are exact on random maps, for every profile") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = varied_scenario(seed, {.max_side = 6});
        const Mover mover = first_unit_in(scenario);
        Sweep sweep{.from = Cost::from_ticks(5'000), .to = Cost::points(6)};
        if (seed % 3 == 0) {
            sweep.terrain = scenario.board.terrains.front().id;
        } else if (seed % 6 == 1) {
            const std::vector<SweepSubject> subjects = sweep_subjects(mover);
            sweep.price =
                subjects[subjects.size() - 1 - seed % std::min<std::size_t>(5, subjects.size())]
                    .sweep.price;
        }
        for (const SweepCurve& curve : run_sweep(mover, sweep).run()) {
            const Mover subject = mover.as_profile(curve.profile);
            if (!subject.body().lies_within(scenario.board.bounds())) {
                REQUIRE(curve.cells_at(sweep.to) == 0);
                continue;
            }
            const auto cells_at = [&](Cost value) {
                return count_stops(
                    range_of(with_change(subject, sweep_change(subject, sweep, value))));
            };
            REQUIRE(curve.cells_at(sweep.to) == cells_at(sweep.to));
            for (const SweepPoint& point : curve.points) {
                const Cost below = std::max(sweep.from, point.value - Cost::from_ticks(1));
                REQUIRE(point.cells == cells_at(point.value));
                REQUIRE(curve.cells_at(below) == cells_at(below));
                REQUIRE((point.value == sweep.from || point.cells != cells_at(below)));
            }
        }
    }
}

TEST_CASE("a sweep refuses a bad interval") {
    const Mover hero = hero_in(sketch({"S."}));
    CHECK_THROWS_AS(run_sweep(hero, {.from = Cost::points(2), .to = Cost::points(1)}).run(), Error);
    CHECK_THROWS_AS(run_sweep(hero, {.to = Cost::unlimited()}).run(), Error);
    CHECK_THROWS_AS(run_sweep(hero, {TerrainId{"plain"}, Cost{}, Cost::points(1)}).run(), Error);
}

TEST_CASE("the mobility map counts from every cell, without the units") {
    const Scenario scenario = sketch({"SE.#."}, 1);
    const ProfileId profile{"default"};
    double done = 0;
    const MobilityMap map = mobility_map(scenario, profile, scenario.board.bounds().grown(2))
                                .run({.report = [&](double share) { done = share; }});
    CHECK(map.counts == std::vector<std::uint32_t>{2, 3, 2, 0, 1});
    CHECK(map.least == 1);
    CHECK(map.peak == 3);
    CHECK(done == 1);
    CHECK_THROWS_AS(mobility_map(scenario, profile, map.bounds).run({already_cancelled()}),
                    Cancelled);
}

TEST_CASE("a search plays from the start alone to exactly the range") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const Mover mover = first_unit_in(varied_scenario(seed));
        const RangeField range = range_of(mover);
        const SearchPlayback playback{mover};
        REQUIRE(playback.frame(0).cells.size() == 1);
        REQUIRE(playback.frame(0).settled == 0);
        const SearchFrame last = playback.frame(playback.steps());
        REQUIRE(last.settled == range.size());
        for (const auto& [cell, state] : last.cells) {
            REQUIRE(state.cost == range.at(cell)->cost);
        }
    }
}

TEST_CASE("rings settle one cost at a time") {
    const SearchPlayback playback{hero_in(sketch({"...", ".S.", "..."}, 2))};
    CHECK(playback.ring_ends() == std::vector<std::size_t>{1, 5, 9});
    CHECK(playback.frame(1).cells.size() == 5);
    CHECK(playback.frame(1).current == Cell{1, 1});
}

} // namespace rangelab::test
