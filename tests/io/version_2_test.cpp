#include "map_text.hpp"

#include "support/places.hpp"

#include <rangelab/io/rulebook_file.hpp>

namespace rangelab::test {
namespace {

std::string version_2_text() {
    return contents_of(in_source("tests/io/fixtures/version-2.json"));
}

std::string every_key_text(const std::string& name) {
    return contents_of(in_source("tests/io/fixtures/every_key/" + name));
}

io::Map every_key_map() {
    return io::read_map(every_key_text("map.json"), "map.json",
                        {.find_rulebook = io::rulebooks_beside("map.json", every_key_text)})
        .map;
}

bool saves_as_version(int version, const std::string& text) {
    return io::write_map(io::read_map(text, "a.json").map)
               .find("\"version\": " + std::to_string(version) + ',') != std::string::npos;
}

} // namespace

TEST_CASE("version 2 saves to the same bytes") {
    CHECK(io::write_map(io::read_map(version_2_text(), "version-2.json").map) == version_2_text());
}

TEST_CASE("version 2's keys keep their meaning") {
    const Scenario scenario = io::read_map(version_2_text(), "version-2.json").map.scenario;
    const Board& board = scenario.board;
    CHECK(board.terrains.at(2).no_zone);
    CHECK(board.edge_types.at(0).ends_move);
    CHECK(is_door(board.edge_types.at(1)));
    CHECK_FALSE(is_door(board.edge_types.at(2)));
    CHECK(board.links.at(0).only == std::vector{UnitTag{"small"}, UnitTag{"ghost"}});
    CHECK(scenario.transitions ==
          std::vector<Transition>{{GroundName{"paved"},
                                   GroundName{"road"},
                                   Cost::parse("0.25"),
                                   false,
                                   {R"({"why": "roads"})"}},
                                  {.to = GroundName{"keep"}, .ends_move = true}});
    CHECK(scenario.rules == Rules{.zoc = ZoneOfControl::same_enemy,
                                  .last_step = LastStep::first,
                                  .drop_cost = Cost::parse("0.5"),
                                  .diagonal_round = DiagonalRound::down,
                                  .stacking = Stacking::max});

    const Profile& ogre = scenario.profiles.at(0);
    CHECK(ogre.attacks == std::vector<Attack>{{{1, 2}}, {{2, 5}, Cost::parse("1.5"), {"1"}}});
    CHECK(ogre.size == 2);
    CHECK(ogre.meets ==
          std::vector<Meeting>{
              {Allegiance::enemy, UnitTag{"small"}, Passage::pass, Cost::points(1), false, {"2"}},
              {.passage = Passage::block}});
    CHECK(ogre.transitions ==
          std::vector<Transition>{{.from = GroundName{"keep"}, .cost = Cost::blocked()}});
    CHECK(scenario.profiles.at(1).meets == std::vector<Meeting>{});

    const Unit& sapper = scenario.occupancy.units.at(1);
    CHECK(sapper.attacks == std::vector<Attack>{{{2, 3}, Attack::all_points}});
    CHECK(tags_of(scenario, sapper) == std::vector{UnitTag{"small"}});
    CHECK(sapper.points == Cost::parse("7.5"));
    CHECK(sapper.hidden);
    CHECK(scenario.occupancy.objects.at(0).ends_move);
}

TEST_CASE("the map and the rulebook that use every key save to the same bytes") {
    CHECK(io::write_map(every_key_map()) == every_key_text("map.json"));
    const std::string book = every_key_text("rulebook.json");
    CHECK(io::write_rulebook(io::read_rulebook(book, "rulebook.json")) == book);
}

TEST_CASE("a scene's positions and comparison keep their meaning") {
    const std::vector<io::SavedScene> scenes = every_key_map().scenes;
    const UnitId knight{"knight"};
    const ProfileId foot{"foot"};
    const TerrainId swamp{"swamp"};
    CHECK(scenes.at(2).positions ==
          io::UnitPositions{{UnitId{"harpy"}, {1, 3}}, {knight, {-2, 5}}});
    const io::SavedBaseline baseline{.rules = {.ally = Passage::block},
                                     .costs = {{foot, {{swamp, Cost::points(3)}}}},
                                     .moves = {{foot, Cost::points(5)}},
                                     .unit_moves = {{UnitId{"harpy"}, Cost::points(2)}},
                                     .positions = {{knight, {-2, 3}}},
                                     .absent = {UnitId{"sapper"}},
                                     .ground = {{{0, 3}, swamp}}};
    CHECK(scenes.at(2).comparison == io::SavedComparison{baseline, true});
    CHECK(scenes.at(3).comparison == io::SavedComparison{ProfileId{"flier"}});
    CHECK(scenes.at(4).comparison == io::SavedComparison{io::OtherPolicy{"ally", "block"}});
    CHECK(scenes.at(5).comparison == io::SavedComparison{io::NobodyHidden{}});
}

TEST_CASE("a bad comparison is refused with its place") {
    for (const auto& [comparison, refusal] : std::vector<std::pair<std::string, std::string>>{
             {R"({"side_by_side": true})", ": give one of"},
             {R"({"profile": "p", "baseline": {}})", ": give one of"},
             {R"({"nobody_hidden": false})", ".nobody_hidden: expected true"},
             {R"({"rules": {}})", ".rules: give the one rule"},
             {R"({"rules": {"ally": "block", "zoc": "stop"}})", ".rules: give the one rule"},
             {R"({"rules": {"void": 0}})", ": rules.void"},
             {R"({"baseline": {"unit_moves": {"u": "blocked"}}})", ".baseline.unit_moves"},
             {R"({"baseline": {"costs": {"p": {"t": 0}}}})", ".baseline.costs"}}) {
        const std::string text =
            map_text_with(R"("scenes": [{"name": "s", "compare": )" + comparison + "}]");
        const std::string error = error_from([&] { io::read_map(text, "a.json"); });
        CHECK_MESSAGE(error.starts_with("a.json:4: scenes[0].compare" + refusal), error);
    }
}

TEST_CASE("a save writes the lowest version that holds the map") {
    std::vector<std::string> newer{
        R"("transitions": [{"cost": 1}])", R"("edge_types": [{"id": "e", "ends_move": true}])",
        R"("edge_types": [{"id": "door", "openable": false}])",
        R"("links": [{"from": [0, 0], "to": [1, 0], "only": ["a"]}])",
        R"("objects": [{"kind": "hazard", "at": [0, 0], "ends_move": true}])"};
    for (const std::string rule :
         {R"("zoc": "same_enemy")", R"("last_step": "first")", R"("drop_cost": 1)",
          R"("diagonal_round": "down")", R"("stacking": "max")"}) {
        newer.push_back(R"("rules": {)" + rule + '}');
        newer.push_back(R"("profiles": [{"id": "p", "rules": {)" + rule + "}}]");
        newer.push_back(R"("scenes": [{"name": "s", "rules": {)" + rule + "}}]");
    }
    for (const std::string key : {R"("attacks": [])", R"("size": 1)", R"("tags": [])",
                                  R"("meets": [])", R"("transitions": [])"}) {
        newer.push_back(R"("profiles": [{"id": "p", )" + key + "}]");
    }
    for (const std::string key : {R"("attacks": [])", R"("size": 1)", R"("tags": ["a"])",
                                  R"("points": 0)", R"("hidden": true)"}) {
        newer.push_back(R"("units": [{"id": "u", "at": [0, 0], )" + key + "}]");
    }
    for (const std::string key :
         {R"("positions": {"u": [0, 0]})", R"("compare": {"baseline": {}})"}) {
        newer.push_back(R"("scenes": [{"name": "s", )" + key + "}]");
    }
    for (const std::string& members : newer) {
        CAPTURE(members);
        CHECK(saves_as_version(2, map_text_with(members)));
    }
    CHECK(saves_as_version(2, with_replaced(map_text_with(""), R"("id": "plain")",
                                            R"("id": "plain", "no_zone": true)")));
    CHECK(saves_as_version(1, with_replaced(map_text_with(R"("rules": {"stacking": "add"})"),
                                            R"("version": 1)", R"("version": 2)")));
}

TEST_CASE("a bad key of version 2 is refused with its place") {
    const auto refusal_of = [](const std::string& members) {
        return error_from([&] { io::read_map(map_text_with(members), "a.json"); });
    };
    CHECK(refusal_of(
              R"("profiles": [{"id": "p", "attacks": [{"range": [1, 1], "needs": "blocked"}]}])") ==
          R"(a.json:4: profiles[0].attacks[0].needs: expected a number or "all", found "blocked")");
    CHECK(
        refusal_of(R"("transitions": [{"cost": 0}])").starts_with("a.json:4: transitions[0].cost"));
    CHECK(refusal_of(R"("links": [{"from": [0, 0], "to": [1, 0], "only": []}])")
              .starts_with("a.json:4: links[0].only: name at least one tag"));
    CHECK(refusal_of(R"("units": [{"id": "u", "at": [2, 0], "size": 2}])")
              .starts_with("a.json:4: units[0].at: a unit of size 2 at 2,0 reaches off the board"));
    CHECK(refusal_of(R"("objects": [{"kind": "door", "at": [0, 0], "ends_move": true}])") ==
          "a.json:4: objects[0].ends_move: this key is only for a hazard");
}

} // namespace rangelab::test
