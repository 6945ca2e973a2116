#include "render/saved_scenes.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {

using namespace render;

namespace {

std::vector<io::SavedScene> scenes_in(const std::string& list) {
    return io::read_map(R"({"format": "rangelab", "version": 1, "rows": ["."],
                                 "terrains": [{"id": "plain", "symbol": "."}], "scenes": )" +
                            list + "}",
                        "a.json")
        .map.scenes;
}

} // namespace

TEST_CASE("scenes: every key survives saving") {
    const auto scenes = scenes_in(R"([
        {"name": "<a> & \"b\"", "caption": "%s ##", "frame": [[4, 5], [-1, 2]], "at": [0, 0],
         "profile": "p", "move": "inf", "turns": 3, "overlays": [], "team": "red", "to": [1, 1],
         "hide_start": true, "rules": {"ally": "block"}, "costs": {"p": {"plain": 0.5}},
         "notes": [{"at": [0, 0], "text": "here"}], "meta": {"x": 1}},
        {"name": "b", "unit": "knight", "move": 2.5}])");
    REQUIRE(scenes.size() == 2);
    CHECK(scenes[0].frame == CellRect{{-1, 2}, 6, 4});
    CHECK(scenes[0].move == Cost::unlimited());
    CHECK(scenes[0].overlays.empty());
    CHECK(scenes[1].overlays == std::vector{io::OverlayId{"range"}, io::OverlayId{"route"}});
    CHECK(scenes_in(io::write_scenes(scenes).text) == scenes);
}

TEST_CASE("scenes: a bad one is refused with its place and the cause") {
    const auto refused = [](const char* keys, const char* cause) {
        CHECK_THROWS_WITH_AS(scenes_in(std::string{R"([{"name": "a")"} + keys + "}]"),
                             doctest::Contains{cause}, Error);
    };
    refused(R"(, "overlays": ["dangr"])", "scenes[0].overlays[0]");
    refused(R"(, "captoin": "")", "caption");
    refused(R"(, "unit": "u", "at": [0, 0])", "not both");
    refused(R"(, "frame": [[0, 0]])", "two corners");
    refused(R"(, "move": "blocked")", "scenes[0].move");
    refused(R"(, "turns": 0)", "scenes[0].turns");
    refused(R"(, "rules": {"void": 0})", "void");
    refused(R"(, "rules": {"diagonal": 3})", "diagonal");
    refused(R"(, "costs": {"p": {"plain": 0}})", "above 0");
    refused(R"(}, {"name": "a")", "also named");
    refused(R"(}, {"name": "")", "needs a name");
}

TEST_CASE("scenes: a stored view comes back the same") {
    const View view{.who = Probe{{3, -2}, ProfileId{"flier"}},
                    .move = Cost::points(4),
                    .last_turn = {2},
                    .overlays = {Overlay::danger, Overlay::costs},
                    .danger_team = TeamId{"red"},
                    .target = Cell{1, 1},
                    .hide_start = true};
    io::SavedScene scene{.unit = UnitId{"earlier"}};
    store_view(scene, view);
    CHECK(view_of(scene) == view);
}

TEST_CASE("scenes: overrides beat the profiles' own, and those for what is gone are left out") {
    Scenario scenario = sketch({"S~"});
    scenario.profiles[0].rules.ally = Passage::share;
    const ProfileId profile = scenario.profiles[0].id;
    const io::SavedScene scene{
        .unit = UnitId{"ghost"},
        .rules = {.ally = Passage::block},
        .costs = {{profile,
                   {{TerrainId{"swamp"}, Cost::points(1)}, {TerrainId{"lava"}, Cost::points(9)}}}}};
    const Mover mover = Snapshot{scenario_of(scene, scenario)}.mover(UnitId{"hero"});
    CHECK(mover.step_rules.rules().ally == Passage::block);
    CHECK(mover.step_rules.judge_step({{0, 0}, {1, 0}}).bill.total() == Cost::points(1));
    CHECK(missing_from(scenario, scene) ==
          std::vector<std::string>{"unit \"ghost\"", "terrain \"lava\""});
}

TEST_CASE("scenes: the frame is the cells that the camera shows") {
    const Board board = sketch(std::vector<std::string>(20, std::string(30, '.'))).board;
    Camera camera{.viewport = {600, 400}};
    const CellRect part{{3, 4}, 9, 6};
    camera.fit(board.grid, part, 4);
    CHECK(frame_of(camera, board) == part);
    camera.fit(board.grid, board.bounds(), 4);
    CHECK_FALSE(frame_of(camera, board));
    CHECK(framed_cells(CellRect{{50, 50}, 2, 2}, board) == board.bounds());
}

} // namespace rangelab::test
