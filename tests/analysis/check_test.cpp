#include "subjects.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/lint.hpp>
#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

using namespace analysis;

Outcome outcome_in_corridor(const io::Expectation& expectation) {
    return check_expectations(Snapshot{sketch({"S.A.....E"}, 2)}, {.expectations = {expectation}})
        .run()
        .at(0);
}

std::vector<std::string> lint_messages(const Scenario& scenario, LintKind kind) {
    std::vector<std::string> messages;
    for (const Finding& finding : lint(Snapshot{scenario}).run()) {
        if (finding.kind == kind) {
            messages.push_back(finding.message);
        }
    }
    return messages;
}

} // namespace

TEST_CASE("expectations hold or fail on reach, cost, turns and safety") {
    const UnitId hero{"hero"};
    using enum io::ExpectationKind;
    CHECK(outcome_in_corridor({.at = {1, 0}, .unit = hero, .cost = Cost::points(1)}).passed);
    CHECK(outcome_in_corridor({.at = {1, 0}, .unit = hero, .cost = Cost::points(2)}) ==
          Outcome{false, "reachable for 1 point", Cell{1, 0}, hero});
    CHECK(outcome_in_corridor({.kind = no_reach, .at = {2, 0}, .unit = hero}).passed);
    CHECK_FALSE(outcome_in_corridor({.kind = no_reach, .at = {1, 0}, .unit = hero}).passed);
    CHECK(outcome_in_corridor({.at = {3, 0}, .unit = hero}).found.starts_with("1 point short"));
    CHECK_FALSE(outcome_in_corridor({.at = {4, 0}, .unit = hero, .turns = Turn{2}}).passed);
    CHECK(outcome_in_corridor({.at = {4, 0}, .unit = hero, .turns = Turn{3}}).passed);
    CHECK(outcome_in_corridor({.kind = safe, .at = {4, 0}, .team = TeamId{"red"}}).passed);
    CHECK(outcome_in_corridor({.kind = safe, .at = {5, 0}, .team = TeamId{"red"}}) ==
          Outcome{false, "enemy1 can strike it", Cell{5, 0}, UnitId{"enemy1"}});
}

TEST_CASE("expectations about groups, regions and variants say who, where and when") {
    const Snapshot snapshot{io::read_map(R"({"format": "rangelab", "version": 2,
        "terrains": [{"id": "plain", "symbol": "."}], "rows": ["..........", ".........."],
        "profiles": [{"id": "horse", "move": 4}, {"id": "foot", "move": 2}],
        "units": [{"id": "far", "at": [0, 0], "team": "red", "profile": "horse"},
                  {"id": "near", "at": [4, 1], "team": "red", "profile": "horse"},
                  {"id": "lord", "at": [9, 1], "team": "blue", "profile": "foot"}]})",
                                         "a.json")
                                .map.scenario};
    const ProfileId horse{"horse"};
    const TeamId red{"red"};
    const io::RegionId fort{"fort"};
    const io::VariantId rain{"rain"};
    Checklist list{.regions = {{fort, CellSet{CellRect{{8, 0}, 1, 2}}}, {io::RegionId{"bare"}}},
                   .variants = {{.id = rain, .moves = {{horse, Cost::points(3)}}}}};
    const auto found = [&](const io::Expectation& expectation) {
        list.expectations = {expectation};
        const Outcome outcome = check_expectations(snapshot, list).run().at(0);
        CHECK(verdicts(snapshot, list).run() == std::vector{outcome.passed});
        return (outcome.passed ? "pass: " : "FAIL: ") + outcome.found;
    };
    using enum io::ExpectationKind;
    CHECK(found({.region = fort, .profile = horse}) == "pass: near to 8,1: reachable for 4 points");
    CHECK(found({.kind = no_reach, .team = red, .region = fort}) ==
          "FAIL: near to 8,1: reachable for 4 points");
    CHECK(found({.kind = no_reach, .unit = UnitId{"far"}, .region = fort}) == "pass: out of range");
    CHECK(found({.region = fort, .profile = horse, .every = true})
              .starts_with("FAIL: far to 8,0: 4 points short"));
    CHECK(found({.turns = Turn{2}, .region = fort, .profile = horse, .every = true})
              .starts_with("pass"));
    CHECK(found({.cost = Cost::points(5), .region = fort, .profile = horse}).starts_with("FAIL"));
    CHECK(found({.kind = no_reach, .at = {8, 0}, .unit = UnitId{"far"}, .turns = Turn{2}}) ==
          "FAIL: reachable for 4 points in turn 2, by way of 4,0");
    CHECK(found({.at = {9, 0}, .unit = UnitId{"far"}, .turns = Turn{2}}) ==
          "FAIL: 1 point short: it takes a move of 5 to get here in 2 turns; reachable in turn 3");

    CHECK(found({.kind = safe, .unit = UnitId{"lord"}, .team = red}) == "FAIL: near can strike it");
    CHECK(found({.kind = safe, .team = red, .region = fort}) == "FAIL: near can strike 8,0");
    CHECK(found({.kind = safe, .unit = UnitId{"lord"}, .team = red, .variant = rain})
              .starts_with("pass"));
    CHECK(found({.region = fort, .profile = horse, .variant = io::VariantId{"*"}})
              .starts_with("FAIL: in rain, near to 8,1: 1 point short"));
    list.in_effect = rain;
    CHECK(found({.region = fort, .profile = horse}).starts_with("FAIL: near to 8,1"));

    CHECK(found({.kind = no_reach, .team = TeamId{"blue"}, .profile = horse}) ==
          R"(FAIL: no unit of "blue" has the profile "horse")");
    CHECK(found({.kind = safe, .team = red, .region = io::RegionId{"bare"}}).starts_with("FAIL"));
    CHECK(found({.kind = no_reach, .team = red, .region = io::RegionId{"keep"}}) ==
          R"(FAIL: there is no region "keep")");
    CHECK(found({.kind = no_reach, .at = {9, 0}, .team = red, .variant = io::VariantId{"fog"}}) ==
          R"(FAIL: there is no variant "fog")");
}

TEST_CASE("an expectation about what is gone fails, even a negative one") {
    using enum io::ExpectationKind;
    CHECK_FALSE(outcome_in_corridor({.kind = no_reach, .unit = UnitId{"ghost"}}).passed);
    CHECK_FALSE(
        outcome_in_corridor({.kind = no_reach, .at = {0, 9}, .unit = UnitId{"hero"}}).passed);
    CHECK_FALSE(outcome_in_corridor({.kind = safe, .team = TeamId{"ghosts"}}).passed);
}

TEST_CASE("lint finds illegal cells, unaffordable and unused terrain, and sealed regions") {
    using Messages = std::vector<std::string>;
    Scenario scenario = sketch({"S~D.#..#."}, 2);
    CHECK(lint_messages(scenario, LintKind::illegal_cell).empty());
    CHECK(lint_messages(scenario, LintKind::unaffordable_terrain) ==
          Messages{"default can never afford swamp: it costs 3 and the move is 2"});
    CHECK(lint_messages(scenario, LintKind::unused_terrain) ==
          Messages{"no cell has the terrain forest", "no cell has the terrain water"});
    CHECK(lint_messages(scenario, LintKind::sealed_region) ==
          Messages{"a region of 2 cells at 5,0 is sealed off", "the cell at 8,0 is sealed off"});

    scenario.board.links = {{.from = {0, 0}, .to = {5, 0}}, {.from = {0, 0}, .to = {7, 0}}};
    scenario.rules.last_step = LastStep::any;
    CHECK(lint_messages(scenario, LintKind::sealed_region).size() == 1);
    CHECK(lint_messages(scenario, LintKind::odd_entry).size() == 1);
    CHECK(lint_messages(scenario, LintKind::unaffordable_terrain).empty());

    scenario.occupancy.units.front().at = {4, 0};
    CHECK(lint_messages(scenario, LintKind::illegal_cell).size() == 1);
    CHECK(lint_messages(sketch({"..#."}), LintKind::sealed_region) ==
          Messages{"the cell at 3,0 is sealed off"});
}

TEST_CASE("lint knows transitions, links for some units, and doors by their flag") {
    Scenario scenario = sketch({"S~."}, 2);
    scenario.transitions = {{.to = GroundName{"swamp"}, .cost = Cost::points(1)},
                            {.from = GroundName{"raod"}}};
    scenario.board.links = {{.from = {0, 0}, .to = {1, 0}, .only = {UnitTag{"nimble"}}}};
    CHECK(lint_messages(scenario, LintKind::unaffordable_terrain).empty());
    CHECK(lint_messages(scenario, LintKind::odd_entry) ==
          std::vector<std::string>{R"(links[0].only: no unit or profile has the tag "nimble")",
                                   R"(transitions[1].from: no terrain has the id or tag "raod")"});

    scenario.board.edge_types = {{.id = EdgeTypeId{"outdoor_wall"}, .openable = false}};
    scenario.board.edges = {{.from = {1, 0}, .to = {2, 0}, .type = EdgeTypeId{"outdoor_wall"}}};
    CHECK(lint_messages(scenario, LintKind::sealed_region).size() == 1);
    scenario.board.edge_types[0].openable = true;
    CHECK(lint_messages(scenario, LintKind::sealed_region).empty());
}

TEST_CASE("lint tells of teams that differ only in letter case") {
    Scenario scenario = sketch({"SAE"});
    CHECK(lint_messages(scenario, LintKind::similar_teams).empty());
    scenario.occupancy.units[1].team = TeamId{"Blue"};
    CHECK(lint_messages(scenario, LintKind::similar_teams) ==
          std::vector<std::string>{R"(the team "Blue" is not the team "blue": they are enemies)"});
}

} // namespace rangelab::test
