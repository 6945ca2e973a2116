#include "subjects.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/best_cells.hpp>
#include <rangelab/analysis/influence.hpp>
#include <rangelab/analysis/sight.hpp>

#include <algorithm>
#include <map>

namespace rangelab::test {
namespace {

using namespace analysis;

/// The most points left on each cell, by trying every step from every state until nothing improves.
std::map<Cell, Cost> points_left_by_definition(const Mover& mover) {
    std::map<std::pair<Cell, DiagonalParity>, Cost> left{
        {{mover.start, mover.parity}, mover.budget()}};
    for (auto before = decltype(left){}; before != left;) {
        before = left;
        for (const auto& entry : before) {
            mover.step_rules.for_each_step_from(entry.first.first, [&](Step step) {
                step.parity = entry.first.second;
                const StepVerdict verdict = mover.step_rules.judge_step(step);
                if (verdict.allowed() && !verdict.ends_move()) {
                    Cost& held = left[{step.to, verdict.parity}];
                    held = std::max(held, entry.second - verdict.bill.total());
                }
            });
        }
    }
    std::map<Cell, Cost> most;
    for (const auto& [state, points] : left) {
        most[state.first] = std::max(most[state.first], points);
    }
    return most;
}

std::vector<Cell> parts_by_definition(Grid grid, Cell at, std::int32_t size) {
    std::vector<Cell> parts;
    for (const Cell cell : CellRect{at, 1, 1}.grown(size - 1)) {
        if (is_hex(grid) ? grid_distance(grid, at, cell) < size
                         : cell.x >= at.x && cell.y >= at.y) {
            parts.push_back(cell);
        }
    }
    return parts;
}

/// Straight from the definition: every attack, from every stopping cell, against every cell.
CellSet struck_by_definition(const Mover& mover) {
    const StepRules& rules = mover.step_rules;
    const Board& board = rules.scenario().board;
    std::map<Cell, Cost> left =
        mover.attacks ? points_left_by_definition(mover) : std::map<Cell, Cost>{};
    std::vector<Cell> struck;
    const auto strike = [&](Cell from, AttackRange range) {
        const std::vector<Cell> parts = parts_by_definition(board.grid, from, mover.body().size);
        for (const Cell cell : board.bounds()) {
            std::int32_t distance = 1000;
            for (const Cell part : parts) {
                distance = std::min(distance, grid_distance(board.grid, part, cell));
            }
            const auto sees = [&](Cell part) { return in_sight(rules, part, cell); };
            if (distance >= range.min && distance <= range.max &&
                (!rules.rules().line_of_sight || std::ranges::any_of(parts, sees))) {
                struck.push_back(cell);
            }
        }
    };
    range_of(mover).for_each([&](Cell from, Reach reach) {
        for (const Attack& attack : mover.all_attacks()) {
            if (attack.needs == Attack::all_points ? from == mover.start
                                                   : reach.may_stop && left[from] >= attack.needs) {
                strike(from, attack.range);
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
        const Scenario scenario = varied_scenario(seed);
        Mover mover = first_unit_in(scenario);
        mover.attack.min = dice.between(0, 4);
        mover.attack.max = mover.attack.min + dice.between(0, 4);
        if (mover.attacks) {
            mover.attack = first_unit_in(scenario).attack;
        }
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
        const Snapshot snapshot{varied_scenario(seed)};
        std::map<Cell, std::vector<UnitId>> expected;
        for (const Unit& unit : snapshot.scenario().occupancy.units) {
            Mover fresh = snapshot.mover(unit.id);
            fresh.spent = {};
            fresh.points.reset();
            for (const Cell cell :
                 unit.team == TeamId{"blue"} ? struck_by_definition(fresh) : CellSet{}) {
                expected[cell].push_back(unit.id);
            }
        }
        const ThreatMap threat = threat_of(snapshot, TeamId{"blue"});
        for (const Cell cell : snapshot.scenario().board.bounds()) {
            REQUIRE(threat.units(cell) == expected[cell]);
            REQUIRE(threat.count(cell) == expected[cell].size());
        }
    }
}

TEST_CASE("only enemies are targets, and the firing range starts from where the unit stands") {
    Mover hero = hero_in(sketch({"EAS.E.E"}, 1));
    hero.attack = {2, 3};
    CHECK(firing_range(hero).cells == CellSet{std::vector<Cell>{{0, 0}, {4, 0}, {5, 0}}});
    CHECK(firing_range(hero).targets.size() == 2);
    CHECK(attack_field(hero, range_of(hero)).targets.size() == 3);
    CHECK(firing_positions(hero, range_of(hero), {6, 0}) == CellSet{std::vector{Cell{3, 0}}});
}

TEST_CASE("sight is symmetric on every grid") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = varied_scenario(seed, {.max_side = 7});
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

TEST_CASE("cast shadows leave exactly the cells to which a line is clear") {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Scenario scenario = varied_scenario(seed, {.min_side = 8, .max_side = 20});
        scenario.rules.line_of_sight = true;
        for (Profile& profile : scenario.profiles) {
            profile.rules.line_of_sight.reset();
        }
        Mover mover = first_unit_in(scenario);
        mover.set_move(Cost::points(static_cast<std::int32_t>(seed % 3)));
        mover.attack = {0, 40};
        mover.attacks.reset();
        REQUIRE(attack_field(mover, range_of(mover)).cells == struck_by_definition(mover));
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
    CHECK(zone_cells(hero_in(scenario).step_rules) == CellSet{std::vector<Cell>{{2, 0}, {4, 0}}});
}

TEST_CASE("safe and best cells keep away from danger unless a target is worth it") {
    const Mover hero = hero_in(sketch({"..S..E"}, 2));
    const RangeField range = range_of(hero);
    RangeSolver solver;
    const ThreatMap danger = threat_to(solver, hero).run();
    CHECK(danger.count({1, 0}) == 0);
    CHECK(danger.count({2, 0}) == 1);
    const ScoredCell bold = best_cells(hero, range, danger, {5, 1, 0.1}).front();
    CHECK(bold.cell == Cell{4, 0});
    CHECK(bold.score == doctest::Approx(3.8));
    CHECK(best_cells(hero, range, danger, {0, 1, 0.1}).front().cell == Cell{1, 0});
}

TEST_CASE("influence goes to the first to arrive, with the front between the teams") {
    const InfluenceMap even = influence_map(Snapshot{sketch({"S...E"})}).run();
    CHECK(even.teams[even.cells.find({1, 0})->team] == TeamId{"blue"});
    CHECK(even.cells.find({2, 0})->contested);
    CHECK(even.front.size() == 2);

    const InfluenceMap slowed = influence_map(Snapshot{sketch({"S~...E"})}).run();
    CHECK(slowed.teams[slowed.cells.find({2, 0})->team] == TeamId{"red"});
    CHECK(slowed.front == std::vector<Side>{{{1, 0}, {2, 0}}});
}

} // namespace rangelab::test
