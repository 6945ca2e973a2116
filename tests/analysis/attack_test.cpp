#include "subjects.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/best_cells.hpp>
#include <rangelab/analysis/influence.hpp>
#include <rangelab/analysis/sight.hpp>

#include <algorithm>

namespace rangelab::test {
namespace {

using namespace analysis;

/// Straight from the definition: every stopping cell against every cell.
CellSet struck_by_definition(const Mover& mover) {
    const Board& board = mover.step_rules.scenario().board;
    std::vector<Cell> struck;
    range_of(mover).for_each([&](Cell from, Reach reach) {
        for (const Cell cell : board.bounds()) {
            const std::int32_t distance = grid_distance(board.grid, from, cell);
            if (reach.may_stop && distance >= mover.attack.min && distance <= mover.attack.max &&
                (!mover.step_rules.rules().line_of_sight ||
                 in_sight(mover.step_rules, from, cell))) {
                struck.push_back(cell);
            }
        }
    });
    return CellSet{struck};
}

bool hero_sees(const Scenario& scenario, Cell cell) {
    const Mover hero = hero_in(scenario);
    return in_sight(hero.step_rules, hero.start, cell);
}

} // namespace

TEST_CASE("the attack field and its firing positions follow the definition on random maps") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Scenario scenario = random_scenario(seed);
        Mover mover = first_unit_in(scenario);
        mover.attack.min = dice.between(0, 4);
        mover.attack.max = mover.attack.min + dice.between(0, 4);
        const RangeField range = range_of(mover);
        const CellSet struck = attack_field(mover, range).cells;
        REQUIRE(struck == struck_by_definition(mover));
        const Cell target = dice.cell_in(scenario.board.bounds());
        CHECK(firing_positions(mover, range, target).empty() != struck.contains(target));
    }
}

TEST_CASE("a team's threat is the union of its units' fresh attacks on random maps") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const Snapshot snapshot{random_scenario(seed)};
        std::map<Cell, std::vector<UnitId>> expected;
        for (const Unit& unit : snapshot.scenario().occupancy.units) {
            Mover fresh = snapshot.mover(unit.id);
            fresh.spent = {};
            for (const Cell cell :
                 unit.team == TeamId{"blue"} ? struck_by_definition(fresh) : CellSet{}) {
                expected[cell].push_back(unit.id);
            }
        }
        const ThreatMap threat = threat_from(snapshot, TeamId{"blue"});
        for (const Cell cell : snapshot.scenario().board.bounds()) {
            REQUIRE(threat.units(cell) == expected[cell]);
            REQUIRE(threat.count(cell) == expected[cell].size());
        }
    }
}

TEST_CASE("only enemies are targets, and the firing range starts from where the unit stands") {
    Mover hero = hero_in(sketch({"EAS.E.E"}, 1));
    hero.attack = {2, 3};
    CHECK(firing_range(hero).cells == CellSet{{{0, 0}, {4, 0}, {5, 0}}});
    CHECK(firing_range(hero).targets.size() == 2);
    CHECK(attack_field(hero, range_of(hero)).targets.size() == 3);
    CHECK(firing_positions(hero, range_of(hero), {6, 0}) == CellSet{std::vector{Cell{3, 0}}});
}

TEST_CASE("sight is symmetric on every grid") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = random_scenario(seed, {.max_side = 7});
        const StepRules rules = first_unit_in(scenario).step_rules;
        std::size_t lopsided = 0;
        for (const Cell a : scenario.board.bounds()) {
            for (const Cell b : scenario.board.bounds()) {
                lopsided += a < b && in_sight(rules, a, b) != in_sight(rules, b, a) ? 1 : 0;
            }
        }
        CHECK(lopsided == 0);
    }
}

TEST_CASE("nothing hides a cell on open ground, even along the rim") {
    for (const Grid grid : all_grids) {
        const Scenario scenario = sketch({"S....", ".....", ".....", ".....", "....."}, 5, grid);
        const StepRules rules = hero_in(scenario).step_rules;
        for (const Cell a : scenario.board.bounds()) {
            for (const Cell b : scenario.board.bounds()) {
                REQUIRE(in_sight(rules, a, b));
            }
        }
    }
}

TEST_CASE("walls, blockers and closed doors hide what is behind them; units and water do not") {
    for (const char* row : {"S#.", "SB.", "SD."}) {
        CHECK(hero_sees(sketch({row}), {1, 0}));
        CHECK_FALSE(hero_sees(sketch({row}), {2, 0}));
    }
    CHECK(hero_sees(sketch({"SEw ."}), {4, 0}));
    CHECK(hero_sees(sketch({"S#", ".."}), {1, 1}));
    CHECK_FALSE(hero_sees(sketch({"S#", "#."}), {1, 1}));
    CHECK_FALSE(hero_sees(sketch({"S.", "##", ".."}, 5, Grid::hex_odd_r), {0, 2}));

    Scenario walled = sketch({"S.."});
    walled.board.edge_types = {{.id = EdgeTypeId{"wall"}, .blocks_sight = true}};
    walled.board.edges = {
        {.from = {2, 0}, .to = {1, 0}, .type = EdgeTypeId{"wall"}, .one_way = true}};
    CHECK_FALSE(hero_sees(walled, {2, 0}));
    walled.board.edges.front().open = true;
    CHECK(hero_sees(walled, {2, 0}));
}

TEST_CASE("the zone lies round enemies, and only under a zone rule") {
    Scenario scenario = sketch({"SA.E."});
    CHECK(zone_cells(hero_in(scenario).step_rules).empty());
    scenario.rules.zoc = ZoneOfControl::toll;
    CHECK(zone_cells(hero_in(scenario).step_rules) == CellSet{{{2, 0}, {4, 0}}});
}

TEST_CASE("safe and best cells keep away from danger unless a target is worth it") {
    const Mover hero = hero_in(sketch({"..S..E"}, 2));
    const RangeField range = range_of(hero);
    const ThreatMap danger = threat_to(hero);
    CHECK(danger.count({1, 0}) == 0);
    CHECK(danger.count({2, 0}) == 1);
    const ScoredCell bold = best_cells(hero, range, danger, {5, 1, 0.1}).front();
    CHECK(bold.cell == Cell{4, 0});
    CHECK(bold.score == doctest::Approx(3.8));
    CHECK(best_cells(hero, range, danger, {0, 1, 0.1}).front().cell == Cell{1, 0});
}

TEST_CASE("influence goes to the first to arrive, with the front between the teams") {
    const InfluenceMap even = influence_map(Snapshot{sketch({"S...E"})});
    CHECK(even.teams[even.cells.find({1, 0})->team] == TeamId{"blue"});
    CHECK(even.cells.find({2, 0})->contested);
    CHECK(even.front.size() == 2);

    const InfluenceMap slowed = influence_map(Snapshot{sketch({"S~...E"})});
    CHECK(slowed.teams[slowed.cells.find({2, 0})->team] == TeamId{"red"});
    CHECK(slowed.front == std::vector<Side>{{{1, 0}, {2, 0}}});
}

} // namespace rangelab::test
