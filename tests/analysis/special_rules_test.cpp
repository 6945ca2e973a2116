#include "subjects.hpp"

#include <rangelab/analysis/attack.hpp>
#include <rangelab/analysis/best_cells.hpp>
#include <rangelab/analysis/diagnosis.hpp>
#include <rangelab/analysis/influence.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/analysis/mobility.hpp>
#include <rangelab/analysis/sweep.hpp>

#include <algorithm>

namespace rangelab::test {
namespace {

using namespace analysis;

bool offers_fix(const Scenario& scenario, Cell cell, std::string_view wording) {
    const Mover hero = hero_in(scenario);
    return std::ranges::any_of(find_fixes(hero, range_of(hero), why_of(hero, cell)).run(),
                               [&](const Fix& fix) { return describe(fix.change) == wording; });
}

Scenario with_ogre(const std::vector<std::string>& rows, std::int32_t move) {
    Scenario scenario = sketch(rows, move);
    scenario.occupancy.units[0].size = 2;
    return scenario;
}

std::string first_suspect(const Mover& ours, const Mover& game) {
    const std::vector<Suspect> suspects = diagnose_dump(ours, dump_of(game)).run().suspects;
    return suspects.empty() || suspects[0].mismatches_left > 0 ? "" : describe(suspects[0]);
}

} // namespace

TEST_CASE("a large unit is told of the gap that is too narrow") {
    const Scenario walled = with_ogre({"S.#..", "..#..", "..#..", ".....", "..#.."}, 20);
    const Explanation why = why_of(hero_in(walled), {3, 0});
    CHECK(why.reason == Reason::no_route);
    CHECK(why.sentence.starts_with(
        "the gap at 2,3 is too narrow for a unit of size 2: the wall at 2,"));
    CHECK(why.culprits.at(0).at == Cell{2, 3});
    CHECK(offers_fix(walled, {3, 0}, "Set the size of hero to 1"));
    CHECK(
        why_of(hero_in(with_ogre({"S.#..", "..#.."}, 9)), {3, 0}).sentence.starts_with("no route"));

    const Scenario detour = with_ogre({"S....", "..#..", ".....", "....."}, 4);
    CHECK(why_of(hero_in(detour), {3, 0})
              .sentence.ends_with("; the gap at 2,0 is too narrow for a unit of size 2"));
    CHECK(why_of(hero_in(detour), {1, 0}).sentence ==
          "its body would cover 2,1, and wall is blocked, by the terrain's own cost");
    CHECK(why_of(hero_in(detour), {4, 0}).reason == Reason::void_cell);
}

TEST_CASE("a large unit's bill names the part that was paid for") {
    const std::vector<BilledStep> bill = why_of(hero_in(with_ogre({"S..", "..~"}, 5)), {1, 0}).bill;
    CHECK(bill.at(0).charges.at(0).what == "swamp at 2,1");
}

TEST_CASE("transitions are on the bill, under Why and among the fixes") {
    Scenario scenario = sketch({"S.f."});
    scenario.transitions = {
        {.to = GroundName{"forest"}, .cost = Cost::points(1), .ends_move = true}};
    const Explanation moat = why_of(hero_in(scenario), {2, 0});
    CHECK(moat.sentence == "reachable for 2 points, and the move ends there");
    const std::vector<Charge>& charges = moat.bill.at(1).charges;
    CHECK(charges.at(0).source == "the map's transition from anywhere to forest");
    CHECK(charges.at(1).kind == ChargeKind::ending);
    CHECK(why_of(hero_in(scenario), {3, 0}).sentence ==
          "the step from plain onto forest at 2,0 (it ends the move) closes the only way");
    CHECK(offers_fix(scenario, {3, 0},
                     "Let steps from anywhere to forest cost 1 and not end the move"));

    const std::vector<SweepSubject> subjects = sweep_subjects(hero_in(scenario));
    const auto road =
        std::ranges::find(subjects, "Steps from anywhere to forest", &SweepSubject::label);
    REQUIRE(road != subjects.end());
    CHECK(run_sweep(hero_in(scenario), road->sweep).run().at(0).points.back() ==
          SweepPoint{Cost::from_ticks(40'001), 2});
}

TEST_CASE("edges and hazards that end the move, and links for others, have a reason and a fix") {
    Scenario river = sketch({"S.."});
    river.board.edge_types = {{.id = EdgeTypeId{"river"}, .cost = Cost{}, .ends_move = true}};
    river.board.edges = {{.from = {0, 0}, .to = {1, 0}, .type = EdgeTypeId{"river"}}};
    CHECK(why_of(hero_in(river), {2, 0})
              .sentence.starts_with("the river between 0,0 and 1,0 (it ends the move)"));
    CHECK(why_of(hero_in(river), {1, 0}).bill.at(0).charges.back().source == "the edge type river");
    CHECK(offers_fix(river, {2, 0}, "Let crossing river not end the move"));

    Scenario trap = sketch({"S.."});
    trap.occupancy.objects = {{.kind = ObjectKind::hazard, .at = {1, 0}, .ends_move = true}};
    CHECK(
        why_of(hero_in(trap), {2, 0}).sentence.starts_with("the hazard at 1,0 (it ends the move)"));
    CHECK(offers_fix(trap, {2, 0}, "Remove the hazard at 1,0"));

    Scenario ladder = sketch({"S#."});
    ladder.board.links = {{.from = {0, 0}, .to = {2, 0}, .only = {UnitTag{"nimble"}}}};
    CHECK(why_of(hero_in(ladder), {2, 0})
              .sentence.starts_with("the link from 0,0 to 2,0 (it is for other units)"));
    CHECK(offers_fix(ladder, {2, 0}, "Open the link from 0,0 to 2,0 to every unit"));
}

TEST_CASE("a meeting is named where it sets the passage or the cost") {
    Scenario scenario = sketch({"SE."});
    scenario.occupancy.units[1].tags = {UnitTag{"large"}};
    Meeting meeting{Allegiance::enemy, UnitTag{"large"}, Passage::pass, Cost::points(4)};
    scenario.profiles[0].meets = {{meeting}};
    const std::string source = "default's rule for passing enemies tagged large";
    const analysis::Charge charge = why_of(hero_in(scenario), {2, 0}).bill.at(0).charges.at(1);
    CHECK(charge.source == "default's meeting with enemies tagged large");
    CHECK(charge.plain_source == source);
    CHECK(why_of(hero_in(scenario), {1, 0}).sentence.ends_with("cross but not stop, by " + source));
    CHECK(
        offers_fix(scenario, {2, 0}, "Set how default meets enemies tagged large to pass, cost 3"));
}

TEST_CASE("points, the first step and drops are explained") {
    Scenario scenario = sketch({"S~."}, 9);
    scenario.occupancy.units[0].points = Cost::points(2);
    CHECK(why_of(hero_in(scenario), {2, 0}).short_by == Cost::points(2));
    CHECK(offers_fix(scenario, {2, 0}, "Set the points of hero to 4"));
    CHECK(offers_fix(scenario, {1, 0}, "Set the rule last_step to any"));
    scenario.rules.last_step = LastStep::first;
    CHECK(why_of(hero_in(scenario), {1, 0})
              .sentence.ends_with("the first step of a turn is always allowed"));
    scenario.rules.drop_cost = Cost::points(1);
    scenario.board.tiles.set_height({0, 0}, Height{2});
    CHECK(why_of(hero_in(scenario), {1, 0}).bill.at(0).charges.at(1).what == "dropping 2 levels");
}

TEST_CASE("nothing that a mover is told gives a hidden unit away") {
    RangeSolver solver;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Scenario scenario = varied_scenario(seed, {.max_side = 6, .min_units = 4});
        for (std::size_t unit = 1; unit < scenario.occupancy.units.size(); unit += 2) {
            scenario.occupancy.units[unit].hidden = true;
        }
        std::erase_if(scenario.occupancy.objects,
                      [](const Object& object) { return object.kind == ObjectKind::reservation; });
        const auto told = [&](const Scenario& world) {
            const Mover mover = first_unit_in(world);
            const RangeField range = range_of(mover);
            const ThreatMap danger = threat_to(solver, mover).run();
            const Explanation why = why_of(mover, Dice{seed}.cell_in(world.board.bounds()));
            std::string words = why.sentence + std::to_string(zone_cells(mover.step_rules).size());
            for (const Fix& fix : find_fixes(mover, range, why).run()) {
                words += describe(fix.change);
            }
            for (const ScoredCell& cell : best_cells(mover, range, danger, {})) {
                words += to_string(cell.cell) + std::to_string(cell.score);
            }
            return words;
        };
        CHECK(told(scenario) == told(as_seen_by(scenario, TeamId{"blue"})));
    }
}

TEST_CASE("artillery that needs all its points threatens only from its start, hidden or not") {
    Scenario scenario = sketch({"S......"}, 3);
    Unit& gun = scenario.occupancy.units[0];
    gun.attacks = {{{{2, 3}, Attack::all_points}}};
    gun.hidden = true;
    gun.spent = Cost::points(1);
    const ThreatMap threat = threat_of(Snapshot{scenario}, TeamId{"blue"});
    for (const Cell cell : scenario.board.bounds()) {
        CHECK(threat.count(cell) == (cell.x == 2 || cell.x == 3 ? 1 : 0));
    }
}

TEST_CASE("a large unit is one target, is in danger on any part, and holds all that it covers") {
    Scenario scenario = with_ogre({"S...E.", "......"}, 0);
    scenario.occupancy.units[1].size = 2;
    scenario.profiles[0].attack = {3, 4};
    const Mover hero = hero_in(scenario);
    CHECK(firing_range(hero).targets == std::vector<Target>{{UnitId{"enemy1"}, {4, 0}}});
    scenario.profiles[0].attack = {3, 3};
    RangeSolver solver;
    const ThreatMap danger = threat_to(solver, hero_in(scenario)).run();
    CHECK(danger.count({0, 0}) == 0);
    CHECK(best_cells(hero, range_of(hero), danger, {}).at(0).danger == 1);
    CHECK(influence_map(Snapshot{scenario}).run().cells.size() == 8);

    scenario.profiles[0].size = 2;
    CHECK(mobility_map(scenario, ProfileId{"default"}, {{4, 0}, 2, 2}).run().counts ==
          std::vector<std::uint32_t>{1, 0, 0, 0});
}

TEST_CASE("a diagnosis names a link, a hidden unit, a size and a transition") {
    Scenario scenario = sketch({"S.f.", "..E.", "...."}, 3);
    scenario.board.links = {{.from = {0, 0}, .to = {3, 2}}};
    scenario.occupancy.units[1].hidden = true;
    scenario.transitions = {{.to = GroundName{"forest"}, .cost = Cost::points(1)}};
    const Transition moat{.to = GroundName{"forest"}, .cost = Cost::points(1), .ends_move = true};
    const auto check_named = [&](const Change& change) {
        const Mover ours = hero_in(scenario);
        CHECK(first_suspect(ours, with_change(ours, change)) == describe(change));
    };
    check_named(edits::RemoveLink{{0, 0}, {3, 2}});
    scenario.board.links.clear();
    check_named(edits::RevealUnit{UnitId{"enemy1"}});
    check_named(edits::SetTransition{{}, moat});
    scenario.occupancy.units[0].size = 2;
    check_named(edits::SetSize{ProfileId{"default"}, UnitId{"hero"}, 1});
}

TEST_CASE("the regions that lint calls sealed hold just the ground that no unit covers") {
    std::size_t sealed = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Scenario scenario = varied_scenario(seed, {.max_side = 7});
        scenario.occupancy.objects.clear();
        for (EdgeType& type : scenario.board.edge_types) {
            type.openable = false;
        }
        CellSet left{scenario.board.bounds()};
        std::vector<StepRules> walkers;
        for (const Unit& unit : scenario.occupancy.units) {
            Scenario alone = scenario;
            alone.occupancy.units = {unit};
            const Mover mover = first_unit_in(alone);
            walkers.push_back(mover.step_rules.as_size(1));
            std::vector<Cell> reached{mover.start};
            for (std::size_t next = 0; next < reached.size(); ++next) {
                left = left.without(CellSet{mover.body().moved_to(reached[next]).cells()});
                mover.step_rules.for_each_step_from(reached[next], [&](const Step& step) {
                    if (std::ranges::count(reached, step.to) == 0 &&
                        mover.step_rules.judge_step(step).allowed()) {
                        reached.push_back(step.to);
                    }
                });
            }
        }
        left = cells_where(left, [&](Cell cell) {
            return scenario.board.terrain_at(cell) != nullptr &&
                   std::ranges::any_of(walkers, [&](const StepRules& walker) {
                       return walker.ground_cost(cell).is_finite() &&
                              walker.judge_stop(cell) == Refusal::none;
                   });
        });
        std::vector<Finding> findings = lint(Snapshot{scenario}).run();
        std::erase_if(findings,
                      [](const Finding& each) { return each.kind != LintKind::sealed_region; });
        CHECK(findings.empty() == left.empty());
        for (const Finding& finding : findings) {
            CHECK(left.contains(finding.at.value()));
        }
        sealed += findings.size();
    }
    CHECK(sealed > 10);
}

} // namespace rangelab::test
