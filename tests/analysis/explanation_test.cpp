#include "subjects.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <algorithm>
#include <set>

namespace rangelab::test {
namespace {

using namespace analysis;

void check_bill_adds_up(const Explanation& why) {
    Cost sum;
    for (const BilledStep& step : why.bill) {
        for (const Charge& charge : step.charges) {
            sum += charge.cost;
        }
        REQUIRE(sum == step.running);
    }
    REQUIRE(sum == why.route->cost());
}

void check_short_by_is_exact(const Mover& mover, const Explanation& why) {
    const auto stops_with = [&](Cost extra) {
        Mover richer = mover;
        richer.move += extra;
        richer.points = mover.points ? std::optional{*mover.points + extra} : std::nullopt;
        return RangeSolver{}.solve(richer, {why.within}).at(why.target).value_or(Reach{}).may_stop;
    };
    REQUIRE(stops_with(*why.short_by));
    REQUIRE_FALSE(stops_with(*why.short_by - Cost::from_ticks(1)));
}

std::vector<std::string> fix_names(const Scenario& scenario, Cell cell) {
    const Mover hero = hero_in(scenario);
    std::vector<std::string> names;
    for (const Fix& fix : find_fixes(hero, range_of(hero), why_of(hero, cell)).run()) {
        names.push_back(describe(fix.change));
    }
    return names;
}

} // namespace

TEST_CASE("the explanation agrees with the range for every cell of random maps") {
    std::set<Reason> seen;
    RangeSolver solver;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Scenario scenario = varied_scenario(seed, {.max_side = 8});
        const Mover mover = first_unit_in(scenario);
        Mover tireless = mover;
        tireless.set_move(Cost::unlimited());
        const RangeField range = solver.solve(mover);
        const RangeField whole = solver.solve(tireless);
        const std::vector<Ruling> rulings = explain_board(mover).run();
        for (const Cell cell : scenario.board.bounds()) {
            CAPTURE(seed);
            CAPTURE(cell);
            const Explanation why = explain(mover, range, cell, solver);
            const bool stops = range.at(cell) && range.at(cell)->may_stop;
            const bool could = whole.at(cell) && whole.at(cell)->may_stop;
            seen.insert(why.reason);
            const Ruling& ruling = rulings[scenario.board.bounds().index_of(cell)];
            REQUIRE(ruling.reason == why.reason);
            REQUIRE(ruling.short_by == why.short_by);
            REQUIRE((why.reason == Reason::no_route ||
                     why.sentence.find(ruling.sentence) != std::string::npos));
            REQUIRE(
                (why.reason == Reason::budget || ruling.culprits.empty() == why.culprits.empty()));
            REQUIRE(why.reachable() == stops);
            REQUIRE((why.reason == Reason::budget) == (could && !stops));
            REQUIRE(why.short_by.has_value() == (why.reason == Reason::budget));
            REQUIRE(why.route.has_value() == whole.at(cell).has_value());
            if (why.route) {
                check_bill_adds_up(why);
                REQUIRE(why.route->cost() == (range.at(cell) ? range : whole).at(cell)->cost);
            }
            if (why.short_by) {
                check_short_by_is_exact(mover, why);
            }
            if (!stops && mover.body().moved_to(cell).lies_within(scenario.board.bounds())) {
                REQUIRE_FALSE(why.culprits.empty());
                REQUIRE(why.ghost.front() == mover.start);
                REQUIRE(why.ghost.back() == cell);
            }
        }
    }
    CHECK(seen.size() == 7);
}

TEST_CASE("over several turns, short_by is the least that is enough and every fix works") {
    std::size_t short_cells = 0;
    RangeSolver solver;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = varied_scenario(seed, {.max_side = 7, .max_move = 2});
        const Turn within{2 + static_cast<std::int32_t>(seed / 2 % 2)};
        const Cell cell = Dice{seed}.cell_in(scenario.board.bounds());
        const auto stops = [&](const Mover& subject) {
            return solver.solve(subject, {within}).at(cell).value_or(Reach{}).may_stop;
        };
        const Mover mover = first_unit_in(scenario);
        Mover tireless = mover;
        tireless.set_move(Cost::unlimited());
        const RangeField range = solver.solve(mover, {within});
        const Explanation why = explain(mover, range, cell, solver, {}, within);
        REQUIRE(why.reachable() == stops(mover));
        REQUIRE((why.reason == Reason::budget) == (!stops(mover) && stops(tireless)));
        if (why.short_by) {
            ++short_cells;
            check_short_by_is_exact(mover, why);
            for (const Fix& fix : find_fixes(mover, range, why).run()) {
                REQUIRE(stops(first_unit_in(edits::changed(scenario, fix.change))));
            }
        }
    }
    CHECK(short_cells > 8);
}

TEST_CASE("on random maps every fix works, and no unit whose absence would do is missed") {
    std::set<std::size_t> kinds;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = varied_scenario(seed, {.max_side = 6});
        const Mover mover = first_unit_in(scenario);
        const Cell cell = Dice{seed}.cell_in(scenario.board.bounds());
        const Explanation why = why_of(mover, cell);
        const std::vector<Fix> fixes = find_fixes(mover, range_of(mover), why).run();
        for (const Fix& fix : fixes) {
            CAPTURE(describe(fix.change));
            const Scenario fixed = edits::changed(scenario, fix.change);
            REQUIRE(stops_on(first_unit_in(fixed), cell));
            REQUIRE(range_of(first_unit_in(fixed)).at(cell)->cost == fix.cost);
            kinds.insert(fix.change.index());
        }
        for (std::size_t other = 1; other < scenario.occupancy.units.size(); ++other) {
            const Change removal = edits::RemoveUnit{scenario.occupancy.units[other].id};
            const bool helps = !why.reachable() && stops_on(with_change(mover, removal), cell);
            CHECK(helps == (std::ranges::find(fixes, removal, &Fix::change) != fixes.end()));
        }
        CHECK((!why.short_by || fixes.at(0).change.index() == budget_change(mover, {}).index()));
    }
    CHECK(kinds.size() >= 6);
}

TEST_CASE("an explanation is a plain sentence with a culprit") {
    const auto sentence = [](const std::vector<std::string>& rows, Cell cell) {
        return why_of(hero_in(sketch(rows, 3)), cell).sentence;
    };
    CHECK(sentence({"S.~."}, {1, 0}) == "reachable for 1 point, leaving 2");
    CHECK(sentence({"S.~."}, {3, 0}) ==
          "2 points short: the cheapest route costs 5, with 3 to spend");
    CHECK(sentence({"SA."}, {1, 0}) == "an ally stands here: cross but not stop");
    CHECK(sentence({"SE."}, {1, 0}) == "an enemy stands here: no entry");
    CHECK(sentence({"S ."}, {1, 0}) == "there is no tile here");
    CHECK(sentence({"S#."}, {1, 0}) == "wall is blocked, by the terrain's own cost");
    CHECK(sentence({"S#.", ".#.", ".D."}, {2, 0}) == "the door at 1,2 closes the only way");
    CHECK(sentence({"SD.", ".#.", ".D."}, {2, 0}) == "no route: the door at 1,0 is in the way");
    CHECK(why_of(hero_in(sketch({"S.~."}, 3)), {3, 0}).culprits.at(0).at == Cell{2, 0});
    CHECK(why_of(hero_in(sketch({"S#", "#G"}, 3, Grid::square8)), {1, 1}).sentence ==
          "no route: the tight corner between 0,0 and 1,1 is in the way");

    Scenario guarded = sketch({"S...", "##E#"});
    guarded.rules.zoc = ZoneOfControl::stop;
    const Explanation why = why_of(hero_in(guarded), {3, 0});
    CHECK(why.sentence == "enemy1's zone of control at 2,0 closes the only way");
    CHECK(why.culprits.at(0).at == Cell{2, 1});
}

TEST_CASE("where only a detour is left, what closes the short way is named first") {
    const auto round_the_wall = [](const char* top_row, std::int32_t move) {
        Scenario scenario = sketch({top_row, ".###.", "....."}, move);
        scenario.rules.ally = Passage::block;
        return scenario;
    };
    const Explanation why = why_of(hero_in(round_the_wall("S.A..", 5)), {4, 0});
    CHECK(why.sentence == "ally1 (an ally) at 2,0 closes the 4-point way; 3 points short: the "
                          "cheapest route costs 8, with 5 to spend");
    CHECK(why.culprits == std::vector<Culprit>{{{2, 0}}});
    CHECK(why.short_by == Cost::points(3));
    CHECK(why_of(hero_in(round_the_wall("SD.E.", 5)), {4, 0})
              .sentence.starts_with("the door at 1,0 and enemy1 (an enemy) at 3,0 close the 4-"));
    // Not if the short way is too dear as well, or is walled.
    CHECK(why_of(hero_in(round_the_wall("S.A..", 3)), {4, 0}).sentence.starts_with("5 points"));
    CHECK(why_of(hero_in(round_the_wall("S.#..", 5)), {4, 0}).sentence.starts_with("3 points"));

    Scenario gated = round_the_wall("S....", 5);
    gated.board.edge_types = {{.id = EdgeTypeId{"gate"}}};
    gated.board.edges = {{.from = {1, 0}, .to = {2, 0}, .type = EdgeTypeId{"gate"}}};
    CHECK(why_of(hero_in(gated), {4, 0}).culprits == std::vector<Culprit>{{{2, 0}, Cell{1, 0}}});

    Scenario guarded = sketch({"##E##", "S....", ".###.", "....."}, 5);
    guarded.rules.zoc = ZoneOfControl::stop;
    CHECK(why_of(hero_in(guarded), {4, 1})
              .sentence.starts_with("enemy1's zone of control at 2,1 closes the 4-point way; "));

    const Mover slow = hero_in(round_the_wall("SA...", 2));
    RangeSolver solver;
    CHECK(
        explain(slow, solver.solve(slow, {Turn{2}}), {4, 0}, solver, {}, Turn{2})
            .sentence.starts_with("ally1 (an ally) at 1,0 closes the 2-turn way; 2 points short"));
}

TEST_CASE("the bill names the entry that set each cost") {
    Scenario scenario = sketch({"SwAf"}, 9);
    scenario.rules.ally_cost = Cost::points(1);
    scenario.profiles.front().extends = ProfileId{"flier"};
    scenario.profiles.front().costs[TerrainId{"forest"}] = Cost::points(4);
    scenario.profiles.push_back(
        {.id = ProfileId{"flier"}, .tag_costs = {{Tag{"wet"}, Cost::points(1)}}});
    const std::vector<BilledStep> bill = why_of(hero_in(scenario), {3, 0}).bill;
    REQUIRE(bill.size() == 3);
    CHECK(bill[0].charges.at(0).source == "flier's cost for tag wet");
    CHECK(bill[1].charges.at(0).source == "the terrain's own cost");
    CHECK(bill[1].charges.at(1).what == "ally1 (an ally)");
    CHECK(bill[1].charges.at(1).source == "the map's rule ally_cost = 1");
    CHECK(bill[2].charges.at(0).source == "default's cost for forest");
}

TEST_CASE("fixes use the roundest, most modest values") {
    CHECK(fix_names(sketch({"S.~."}, 4), {3, 0}) ==
          std::vector<std::string>{"Set the move of default to 5", "Set the cost of plain to 0.5",
                                   "Set the cost of swamp to 2"});
    CHECK(fix_names(sketch({"SD."}), {2, 0}) ==
          std::vector<std::string>{"Open the door at 1,0", "Set the rule blocker to pass"});
    CHECK(fix_names(sketch({"S."}), {1, 0}).empty());
}

TEST_CASE("what is far away is left out of the trials, unless a fix leads through it") {
    Scenario scenario = sketch({"SD."}, 300);
    scenario.board.tiles = Tiles{{{}, 1300, 3}, terrain_index(0)};
    for (std::int32_t x = 100; x < 1300; ++x) {
        scenario.occupancy.objects.push_back({.at = {x, 1}});
    }
    for (const Cell wall : {Cell{0, 1}, Cell{1, 1}, Cell{2, 0}, Cell{3, 1}, Cell{4, 0}}) {
        scenario.board.tiles.set_terrain(wall, terrain_index(3));
    }
    // The door leads to a link, and only across the far blockers to another that leads back.
    scenario.board.tiles.set_terrain({99, 0}, terrain_index(3));
    scenario.board.links = {{.from = {1, 0}, .to = {200, 0}}, {.from = {200, 2}, .to = {3, 0}}};
    const auto opening_the_door_helps = [&] {
        return std::ranges::count(fix_names(scenario, {3, 0}), "Open the door at 1,0") == 1;
    };
    CHECK_FALSE(opening_the_door_helps());
    std::erase_if(scenario.occupancy.objects, [](const Object& each) { return each.at.x == 210; });
    CHECK(opening_the_door_helps());
}

TEST_CASE("a sealed room on the largest board is explained without flooding it") {
    Scenario scenario = sketch({"S"});
    scenario.board.tiles = Tiles{{{}, 4096, 4096}, terrain_index(0)};
    const Cell room{3000, 3000};
    for (const Cell wall : neighbours(Grid::square4, room)) {
        scenario.board.tiles.set_terrain(wall, terrain_index(3));
    }
    const Explanation why = why_of(hero_in(scenario), room);
    CHECK(why.reason == Reason::no_route);
    CHECK(why.culprits.size() == 1);
}

} // namespace rangelab::test
