#include "game_files.hpp"
#include "support/places.hpp"

#include <rangelab/game/load.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <doctest/doctest.h>

#include <optional>
#include <string>
#include <vector>

namespace rangelab::test {
namespace {

std::string forest_cost_in(const LoadedScenario& loaded) {
    return to_string(
        Snapshot{loaded.scenario}.terrain_cost(ProfileId{"foot"}, TerrainId{"forest"}));
}

} // namespace

TEST_CASE("a game loads a map from the disk, with its rulebook and a variant") {
    const TempFolder folder;
    folder.write("rules.json", rules_file);
    const auto file = folder.write("maps/lane.json", lane_file);
    CHECK(load_map(file).name == "Lane");
    CHECK(forest_cost_in(load_map(file)) == "2");
    CHECK(forest_cost_in(load_map(file, {.variant = "rain"})) == "3");
    CHECK_THROWS_WITH_AS(load_map(file, {.variant = "rian"}),
                         doctest::Contains("lane.json: unknown variant \"rian\""), Error);
    CHECK_THROWS_WITH_AS(load_map(folder.path() / "gone.json"), doctest::Contains("gone.json"),
                         Error);
}

TEST_CASE("a game loads a map from its own archive") {
    std::vector<std::string> asked;
    const ReadFile archive = [&](const std::string& path) {
        asked.push_back(path);
        return path == "pak://rules.json" ? std::optional{std::string{rules_file}} : std::nullopt;
    };
    CHECK(forest_cost_in(load_map_text(lane_file, "pak://maps/lane.json", archive)) == "2");
    CHECK((asked == std::vector<std::string>{"pak://rules.json"}));
    CHECK_THROWS_WITH_AS(load_map_text(lane_file, "pak://a/b/lane.json", archive),
                         doctest::Contains("pak://a/rules.json: there is no such file"), Error);
    CHECK_THROWS_WITH_AS(load_map_text(lane_file, "lane.json"), doctest::Contains("lane.json:2"),
                         Error);
}

TEST_CASE("a game is told what is odd about a map") {
    const LoadedScenario loaded = load_map_text(R"({"format": "rangelab", "version": 1,
        "terrains": [{"id": "wall", "symbol": "#", "cost": "blocked"}], "rows": ["#"],
        "units": [{"id": "ghost", "at": [0, 0]}]})",
                                                "odd.json");
    REQUIRE(loaded.warnings.size() == 1);
    CHECK(loaded.warnings[0].starts_with("odd.json:3"));
}

} // namespace rangelab::test
