#include "importing.hpp"

namespace rangelab::test {

TEST_CASE("a game's own JSON opens with its ground, heights, units and blockers") {
    const io::LoadedMap loaded = importers::open_map(import_fixture("game/skirmish.json"));
    CHECK(cost_rows(loaded) == "1 1 1 / 1 # 1");
    CHECK(terrain_name_at(loaded, {1, 0}) == "wood");
    CHECK(loaded.map.scenario.board.tiles.height({2, 0}) == Height{2});
    CHECK(army_of(loaded) == "Ivo 2,0 red archer 3");
    CHECK(blockers_of(loaded) == "0,1");
    CHECK(warns(loaded, "properties of the level are not used: \"title\""));
}

TEST_CASE("a grid is found however a game spells it") {
    for (
        const std::string_view text : {
            R"([["a", "wall"], ["a", "a"]])",
            R"({"map": [".#", ".."]})",
            R"({"width": 2, "layers": {"tiles": [7, 7, 7, 7], "walls": [0, 1, 0, 0]}})",
            R"({"costs": [[1, 99], [1, 1]]})",
            R"({"grid": [[{"type": "a"}, {"solid": true}], [{"type": "a"}, {"type": "a"}]]})",
            R"({"cells": [{"x": 0, "y": 0}, {"x": 1, "y": 0, "walkable": false}, {"x": 0, "y": 1}, {"x": 1, "y": 1}]})",
            R"js({"a": {"b": {"0,0": "x1", "1,0": "wall", "(0, 1)": "x1", "1,1": "x1"}}})js",
        }) {
        CAPTURE(text);
        CHECK(cost_rows(imported("a.json", text)) == "1 # / 1 1");
    }
    const Tiles solid =
        imported("a.json",
                 R"({"tiles": [{"x": 4, "y": 1, "z": 2}, {"x": 5, "z": 2, "height": 3}]})")
            .map.scenario.board.tiles;
    CHECK(solid.bounds() == CellRect{{4, 2}, 2, 1});
    CHECK(std::pair{solid.height({4, 2}), solid.height({5, 2})} == std::pair{Height{1}, Height{3}});
}

TEST_CASE("of several levels in one file one is read, and JSON with none says what would open") {
    const std::string levels =
        R"({"levels": [{"name": "A", "tiles": [["wall", "a"]]}, {"name": "B", "tiles": [["a", "wall"]]}]})";
    CHECK(warns(imported("a.json", levels), "the level is the first of 2"));
    CHECK(cost_rows(imported("a.json", levels, {.level = "B"})) == "1 #");
    CHECK(holds(refusal_of("a.json", R"({"volume": 3, "waypoints": [[1, 2], [3, 4]]})"),
                "a CSV grid would open"));
}

TEST_CASE("a legend says what a grid's letters or numbers stand for") {
    for (
        const std::string_view text : {
            R"({"rows": [".T", "~."], "legend": {"T": {"walkable": false}, "~": {"cost": 3}}})",
            R"({"map": {"tileTypes": {"4": {"name": "wall"}, "5": {"cost": 3}}, "grid": [[0, 4], [5, 0]]}})",
        }) {
        CAPTURE(text);
        CHECK(cost_rows(imported("a.json", text)) == "1 # / 3 1");
    }
    const std::string named = R"({"legend": {"b": "bog"}, "rows": ["ab", "aa"]})";
    CHECK(terrain_name_at(imported("a.json", named), {1, 0}) == "bog");
    CHECK(warns(imported("a.json", with_replaced(named, "ab", "ac")), "not used: \"legend/b\""));
}

TEST_CASE("places that are in pixels become cells, and those that are cells stay") {
    const io::LoadedMap loaded = imported("a.json", R"({"tileSize": 24, "rows": ["..", ".."],
        "enemies": [{"name": "Orc", "x": 36, "y": 24}], "allies": [{"name": "Ada", "x": 1, "y": 0}]})");
    CHECK(holds(army_of(loaded), "Orc 1,1 red"));
    CHECK(holds(army_of(loaded), "Ada 1,0 blue"));
    CHECK(warns(loaded, "\"enemies\" are taken for pixels, 24 to a cell"));
}

TEST_CASE("which of three axes is up is said") {
    CHECK(warns(imported("a.json", R"({"tiles": [{"x": 0, "y": 1, "z": 2}]})"),
                "z is taken for the row and y for the height"));
}

TEST_CASE("a building blocks unless it has an owner") {
    CHECK(blockers_of(imported("a.json", R"({"rows": ["..", ".."],
        "buildings": [{"type": "mill", "x": 1, "y": 0}, {"type": "town", "owner": 2, "x": 0, "y": 1}]})")) ==
          "1,0");
}

TEST_CASE("a format that cannot tell squares from hexes says so") {
    CHECK(warns(imported("a.json", R"({"rows": ["..", ".."]})"), "squares or hexes"));
    CHECK(warns(imported("a.csv", "a,a\na,a\n"), "squares or hexes"));
}

} // namespace rangelab::test
