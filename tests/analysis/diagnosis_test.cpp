#include "buggy_game.hpp"
#include "diagnosis/sound_search.hpp"
#include "subjects.hpp"

#include <rangelab/analysis/diagnosis.hpp>

#include <algorithm>

namespace rangelab::test {
namespace {

using namespace analysis;

using DumpedCells = std::vector<CellMap<DumpedCell>::Entry>;

GameDump dump_of_costs(std::initializer_list<std::pair<Cell, std::int32_t>> costs) {
    DumpedCells cells;
    for (const auto& [cell, points] : costs) {
        cells.emplace_back(cell, DumpedCell{Cost::points(points)});
    }
    return {CellMap<DumpedCell>{cells}};
}

template <class Edit> GameDump with_each_cell(GameDump dump, Edit edit) {
    DumpedCells cells{dump.cells.begin(), dump.cells.end()};
    for (auto& [cell, dumped] : cells) {
        edit(dumped);
    }
    dump.cells = CellMap<DumpedCell>{cells};
    return dump;
}

GameDump dump_of_threat(const Mover& mover) {
    const ThreatMap threat = threat_of(mover.step_rules.snapshot(), mover.step_rules.unit()->team);
    DumpedCells cells;
    threat.for_each_in(threat.bounds(), [&](Cell cell, std::size_t count) {
        cells.emplace_back(cell, DumpedCell{.count = static_cast<std::uint32_t>(count)});
    });
    return {CellMap<DumpedCell>{cells}, DumpKind::team_threat};
}

std::vector<std::string> fitting_causes(const Mover& ours, const GameDump& dump) {
    std::vector<std::string> wordings;
    for (const Suspect& suspect : diagnose_dump(ours, dump).run().suspects) {
        if (suspect.mismatches_left == 0) {
            wordings.push_back(describe(suspect));
        }
    }
    return wordings;
}

bool is_fitting_cause(const Mover& ours, const GameDump& dump, const std::string& wording) {
    return std::ranges::count(fitting_causes(ours, dump), wording) == 1;
}

bool is_among_first_three(const DumpDiagnosis& diagnosis, Mistake mistake) {
    for (std::size_t rank = 0; rank < std::min<std::size_t>(3, diagnosis.suspects.size()); ++rank) {
        if (std::ranges::count(diagnosis.suspects[rank].causes, mistake, &Cause::mistake) > 0) {
            return true;
        }
    }
    return false;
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
        CHECK(describe(diagnosis.suspects.front()) == describe(change));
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

TEST_CASE("each planted mistake is among the first three suspects nine times in ten") {
    using enum Mistake;
    for (const Mistake mistake :
         {pays_for_cell_left, first_visit_final, depth_first, strict_budget, descent_charged,
          dear_diagonal_multiplied, debt_carried, axes_swapped, hex_parity, links_ignored,
          stale_occupant, self_blocking}) {
        std::size_t differing = 0;
        std::size_t named = 0;
        std::string missed;
        for (std::uint64_t seed = 0; differing < 30 && seed < 400; ++seed) {
            const BuggyRun run = run_buggy_game(mistake, seed, static_cast<DumpForm>(seed % 4));
            if (run.wrong.cells == run.right.cells) {
                continue;
            }
            CAPTURE(seed);
            const Mover hero = hero_in(run.scenario);
            REQUIRE(diagnose_dump(hero, run.right).run().mismatches.empty());
            const DumpDiagnosis diagnosis = diagnose_dump(hero, run.wrong).run();
            ++differing;
            if (is_among_first_three(diagnosis, mistake)) {
                ++named;
            } else {
                missed += ' ' + std::to_string(seed);
            }
        }
        MESSAGE(names_of(std::type_identity<Mistake>{})[static_cast<std::size_t>(mistake)], ": ",
                named, " of ", differing, "; seeds missed:", missed);
        CHECK(differing == 30);
        CHECK(10 * named >= 9 * differing);
    }
}

TEST_CASE("the search that imitates a game gives the solver's range when it makes no mistake") {
    std::size_t compared = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        const Mover ours = first_unit_in(varied_scenario(seed));
        const GameDump dump = dump_of(ours, Turn{3});
        StepGraph graph{ours, {}};
        const Evidence evidence{dump, ours.step_rules};
        CHECK(evidence.mismatches_with(search_soundly(graph, Turn{3}, Debt::forgiven, {})).empty());
        compared += dump.cells.size();
    }
    CHECK(compared > 2000);
}

TEST_CASE("a mistake comes with the nearest cell that proves it") {
    Scenario rubble = sketch({"Sfff", "ffff", "ffff", "ffff"}, 8, Grid::square8);
    rubble.rules.diagonal = Diagonal::alternate();
    const GameDump dump = with_each_cell(dump_of(hero_in(rubble)), [](DumpedCell& dumped) {
        const bool has_dear_diagonal = dumped.cost->ticks() % 20'000 != 0;
        *dumped.cost += Cost::points(has_dear_diagonal ? 1 : 0);
    });
    const DumpDiagnosis diagnosis = diagnose_dump(hero_in(rubble), dump).run();
    const Suspect& first = diagnosis.suspects.at(0);
    CHECK(first.causes.at(0).mistake == Mistake::dear_diagonal_multiplied);
    CHECK(details_of(diagnosis, first).at(1) == "Nearest proof: 2,2 (the game: 6; Rangelab: 5).");
}

TEST_CASE("a debt is named whether or not the game stops counting turns") {
    Scenario scenario = sketch({"S...."}, 2);
    scenario.rules.last_step = LastStep::any;
    scenario.board.edge_types = {{.id = EdgeTypeId{"river"}, .cost = Cost::points(100)}};
    scenario.board.edges = {{.from = {1, 0}, .to = {2, 0}, .type = EdgeTypeId{"river"}}};
    const Mover hero = hero_in(scenario);
    for (const Turn shown : {Turn{52}, Turn{10}}) {
        const GameDump dump = with_each_cell(dump_of(hero, Turn{2}), [&](DumpedCell& dumped) {
            dumped.turn = dumped.turn == Turn{} ? Turn{} : shown;
        });
        const DumpDiagnosis diagnosis = diagnose_dump(hero, dump).run();
        CHECK(diagnosis.is_explained());
        CHECK(diagnosis.suspects.at(0).causes.at(0).mistake == Mistake::debt_carried);
    }
}

TEST_CASE("parity that is wrong only in negative rows is named") {
    Scenario scenario = sketch({"...", ".S.", "..."}, 1, Grid::hex_odd_r);
    scenario.board.tiles = Tiles{{{0, -2}, 3, 5}, terrain_index(0)};
    scenario.occupancy.units[0].at = {1, 0};
    scenario.profiles[0].move = Cost::points(2);
    const GameDump dump = dump_of(hero_in(scenario));
    DumpedCells cells{dump.cells.begin(), dump.cells.end()};
    std::erase_if(cells, [](const auto& entry) { return entry.first == Cell{2, -2}; });
    CHECK(is_fitting_cause(hero_in(scenario), {CellMap<DumpedCell>{cells}},
                           "The game has the wrong hex parity in negative rows"));
}

TEST_CASE("every value of a rule that fits is listed, and its absence first") {
    Scenario scenario = sketch({"....", ".SE.", "...."}, 1, Grid::square8);
    scenario.rules = {.diagonal = Diagonal::scaled(Cost::points(1)),
                      .corners = Corners::always,
                      .zoc = ZoneOfControl::no_slip};
    const Mover ours = hero_in(scenario);
    const std::vector<std::string> causes =
        fitting_causes(ours, dump_of(with_change(ours, rule_change(ours, "zoc", "none"))));
    CHECK(causes.at(0) == "Set the rule zoc to none");
    CHECK(std::ranges::count(causes, "Set the rule zoc to stop") == 1);
    CHECK(std::ranges::count(causes, "Set the rule zoc to same_enemy") == 1);
}

TEST_CASE("two changes at once are named as a pair") {
    const Mover ours = hero_of_the_marsh();
    const Change forest = terrain_change(ours, TerrainId{"forest"}, Cost::points(1));
    for (const Change& other : std::vector<Change>{
             rule_change(ours, "ally", "block"), rule_change(ours, "zoc", "stop"),
             rule_change(ours, "diagonal", "alternate"), move_change(ours, Cost::points(4)),
             terrain_change(ours, TerrainId{"swamp"}, Cost::points(2))}) {
        CAPTURE(describe(other));
        const DumpDiagnosis diagnosis =
            diagnose_dump(ours, dump_of(with_change(with_change(ours, other), forest))).run();
        CHECK(diagnosis.is_explained());
        CHECK(std::ranges::any_of(diagnosis.suspects, [&](const Suspect& suspect) {
            return std::ranges::count(suspect.causes, forest, &Cause::change) == 1 &&
                   std::ranges::count(suspect.causes, other, &Cause::change) == 1;
        }));
    }
}

TEST_CASE("a mistake is named together with a setting that differs") {
    std::size_t named = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        BuggyRun run = run_buggy_game(Mistake::pays_for_cell_left, seed, DumpForm::everything);
        run.scenario.profiles[0].move = *run.scenario.profiles[0].move + Cost::points(1);
        const DumpDiagnosis diagnosis = diagnose_dump(hero_in(run.scenario), run.wrong).run();
        named +=
            diagnosis.is_explained() && is_among_first_three(diagnosis, Mistake::pays_for_cell_left)
                ? 1U
                : 0U;
    }
    CHECK(named == 6);
}

TEST_CASE("what nothing explains gets the closest, but no other family of grid") {
    const Scenario squares = sketch({".....", ".....", "..S..", ".....", "....."}, 2);
    Scenario hexes = squares;
    hexes.board.grid = Grid::hex_odd_r;
    const GameDump hex_range = dump_of(hero_in(hexes));
    CHECK(is_fitting_cause(hero_in(squares), hex_range, "Use the grid hex-odd-r"));

    DumpedCells cells{hex_range.cells.begin(), hex_range.cells.end()};
    cells.emplace_back(Cell{40, 40}, DumpedCell{Cost::points(2)});
    const DumpDiagnosis diagnosis =
        diagnose_dump(hero_in(squares), {CellMap<DumpedCell>{cells}}).run();
    CHECK_FALSE(diagnosis.is_explained());
    for (const Suspect& suspect : diagnosis.suspects) {
        CHECK(describe(suspect).find("hex") == std::string::npos);
        CHECK(suspect.mismatches_left < diagnosis.mismatches.size());
    }
}

TEST_CASE("the start is doubted only if the cells by it disagree") {
    const Mover hero = hero_in(sketch({"S.......", "########"}, 2));
    CHECK(diagnose_dump(hero, dump_of_costs({{{5, 0}, 0}, {{6, 0}, 1}})).run().doubts_start);
    const DumpDiagnosis far_off =
        diagnose_dump(hero, dump_of_costs({{{1, 0}, 1}, {{2, 0}, 2}, {{7, 0}, 1}})).run();
    CHECK_FALSE(far_off.is_explained());
    CHECK_FALSE(far_off.doubts_start);
}

TEST_CASE("a dump may round its costs, and leave out the start and crossed cells") {
    const auto mismatches_if = [](std::int64_t ticks) {
        const DumpedCells only{{Cell{2, 0}, DumpedCell{Cost::from_ticks(ticks)}}};
        return diagnose_dump(hero_in(sketch({"SA."})), {CellMap<DumpedCell>{only}})
            .run()
            .mismatches.size();
    };
    CHECK(mismatches_if(20'040) == 0);
    CHECK(mismatches_if(20'100) == 1);
}

TEST_CASE("points left are understood under any name, and may be 0 where the move ends") {
    Scenario scenario = sketch({"S..E"}, 5);
    scenario.rules.zoc = ZoneOfControl::stop;
    const Mover hero = hero_in(scenario);
    for (const auto& [dump, measure] :
         {std::pair{dump_of_costs({{{0, 0}, 0}, {{1, 0}, 1}, {{2, 0}, 5}}), DumpMeasure::cost},
          {dump_of_costs({{{0, 0}, 5}, {{1, 0}, 4}, {{2, 0}, 0}}), DumpMeasure::left},
          {dump_of_costs({{{0, 0}, 5}, {{1, 0}, 4}, {{2, 0}, 3}}), DumpMeasure::left},
          {dump_of_costs({{{1, 0}, 4}, {{2, 0}, 0}}), DumpMeasure::left}}) {
        const DumpDiagnosis diagnosis = diagnose_dump(hero, dump).run();
        CHECK(diagnosis.mismatches.empty());
        CHECK(diagnosis.measure == measure);
        CHECK(diagnosis.notes.size() == (measure == DumpMeasure::left ? 1 : 0));
    }
    CHECK(is_fitting_cause(hero, dump_of_costs({{{0, 0}, 6}, {{1, 0}, 5}, {{2, 0}, 0}}),
                           "Set the move of default to 6"));
}

TEST_CASE("a dump with no costs is diagnosed, even if the game's move is far longer") {
    const Mover ours = hero_in(sketch({"S.........."}, 3));
    const GameDump dump =
        with_each_cell(dump_of(with_change(ours, move_change(ours, Cost::points(7)))),
                       [](DumpedCell& dumped) { dumped = {}; });
    CHECK(is_fitting_cause(ours, dump, "Set the move of default to 7"));
}

TEST_CASE("a team's threat matches its own dump, and a changed one is explained") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const Mover mover = first_unit_in(varied_scenario(seed, {.max_side = 7}));
        CHECK(diagnose_dump(mover, dump_of_threat(mover)).run().mismatches.empty());
    }
    const Mover ours = hero_in(sketch({"S.f....f..A.....", "..f#...f..E~...."}, 3));
    for (const Change& change : std::vector<Change>{
             terrain_change(ours, TerrainId{"forest"}, Cost::points(1)),
             rule_change(ours, "zoc", "toll"), move_change(ours, Cost::points(4))}) {
        CAPTURE(describe(change));
        CHECK(is_fitting_cause(ours, dump_of_threat(with_change(ours, change)), describe(change)));
    }
}

TEST_CASE("a unit's threat may leave out walls, and shows a strike from an ally's cell") {
    const Mover hero = hero_in(sketch({"S.A..", "#####"}, 2));
    const auto threat_on = [](std::int32_t cells_of_top_row) {
        DumpedCells cells;
        for (const Cell cell : CellRect{{}, cells_of_top_row, 1}) {
            cells.emplace_back(cell, DumpedCell{});
        }
        return GameDump{CellMap<DumpedCell>{cells}, DumpKind::unit_threat};
    };
    CHECK(diagnose_dump(hero, threat_on(3)).run().mismatches.empty());
    CHECK(
        is_among_first_three(diagnose_dump(hero, threat_on(4)).run(), Mistake::strikes_in_passing));
}

TEST_CASE("a diagnosis can be cancelled") {
    const Mover ours = hero_of_the_marsh();
    CHECK_THROWS_AS(diagnose_dump(ours, dump_of_costs({}), already_cancelled()).run(), Cancelled);
}

} // namespace rangelab::test
