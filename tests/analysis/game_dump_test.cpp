#include "subjects.hpp"

#include <rangelab/analysis/game_dump.hpp>

namespace rangelab::test {
namespace {

using namespace analysis;

GameDump dump_of(const Mover& mover) {
    std::vector<GameDump::Entry> cells;
    range_of(mover).for_each([&](Cell cell, Reach reach) {
        cells.emplace_back(cell, DumpedCell{reach.cost, reach.may_stop});
    });
    return GameDump{cells};
}

Mover hero_of_the_marsh() {
    return hero_in(sketch({"..f.......", ".~#.f.....", "f.SA....f.", ".f.~E.....", "..#......."}, 5,
                          Grid::square8));
}

} // namespace

TEST_CASE("the one change that a game made is named") {
    const Mover ours = hero_of_the_marsh();
    for (const Change& change : std::vector<Change>{
             rule_change(ours, "ally", "block"), rule_change(ours, "diagonal", "1.4142"),
             rule_change(ours, "diagonal", "1.3"), rule_change(ours, "diagonal", "alternate"),
             rule_change(ours, "corners", "one"), rule_change(ours, "ally_cost", "0.5"),
             rule_change(ours, "zoc", "stop"), rule_change(ours, "last_step", "any"),
             move_change(ours, Cost::points(4)), edits::SetGrid{Grid::square4},
             terrain_change(ours, TerrainId{"forest"}, Cost::from_ticks(12'500))}) {
        const DumpDiagnosis diagnosis =
            diagnose_dump(ours, dump_of(with_change(ours, change))).run();
        CAPTURE(describe(change));
        REQUIRE_FALSE(diagnosis.suspects.empty());
        CHECK(describe(diagnosis.suspects.front().change) == describe(change));
        CHECK(diagnosis.suspects.front().mismatches_left == 0);
    }
}

TEST_CASE("on random maps a changed cost is always explained in full") {
    std::size_t differing = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = varied_scenario(seed, {.max_side = 6});
        const Mover ours = first_unit_in(scenario);
        const Mover game =
            with_change(ours, terrain_change(ours, scenario.board.terrains.front().id,
                                             Cost::from_ticks(17'500)));
        const DumpDiagnosis diagnosis = diagnose_dump(ours, dump_of(game)).run();
        if (!diagnosis.mismatches.empty()) {
            ++differing;
            CHECK(diagnosis.suspects.at(0).mismatches_left == 0);
        }
    }
    CHECK(differing > 15);
}

TEST_CASE("two changes at once yield only partial suspects") {
    const Mover ours = hero_of_the_marsh();
    const Mover game = with_change(with_change(ours, rule_change(ours, "ally", "block")),
                                   terrain_change(ours, TerrainId{"forest"}, Cost::points(1)));
    const DumpDiagnosis diagnosis = diagnose_dump(ours, dump_of(game)).run();
    CHECK(diagnosis.suspects.at(0).mismatches_left > 0);
    CHECK(diagnosis.suspects.at(0).mismatches_left < diagnosis.mismatches.size());
}

TEST_CASE("a dump may round its costs, and leave out the start and crossed cells") {
    const RangeField range = range_of(hero_in(sketch({"SA."})));
    const auto only = [](Cost cost) {
        return GameDump{std::vector<GameDump::Entry>{{Cell{2, 0}, DumpedCell{cost}}}};
    };
    CHECK(find_mismatches(range, only(Cost::from_ticks(20'040))).empty());
    CHECK(find_mismatches(range, only(Cost::from_ticks(20'100))).size() == 1);
}

} // namespace rangelab::test
