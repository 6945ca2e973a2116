#include "importing.hpp"

namespace rangelab::test {
namespace {

using io::LayerRole;
using io::PropertyRole;

/// The costs of a tile with the first value and of one with the second.
std::string costs_with(const std::string& name, const std::string& first, const std::string& second,
                       const io::ImportMapping& mapping = {}) {
    const std::string tiles = tiled_tile(1, {{name, first}}) + tiled_tile(2, {{name, second}});
    return cost_rows(imported("a.tmx", tiled_row(2, tiles, tiled_layer("L", "1,2")), mapping));
}

} // namespace

TEST_CASE("the names that games give to costs and flags are recognised") {
    for (const char* name : {"moveCost", "movement_cost", "movement-cost", "Cost", "Move Cost",
                             "MOVECOST", "path_cost", "pathfinding_weight", "terrainCost"}) {
        CAPTURE(name);
        CHECK(costs_with(name, "0", "2.5") == "1 2.5");
    }
    for (const char* name : {"isWalkable", "Walkable", "isPassable", "isAvailable", "Traversable",
                             "can_walk", "not_blocked"}) {
        CAPTURE(name);
        CHECK(costs_with(name, "true", "false") == "1 #");
    }
    for (const char* name : {"IsCellBlocked", "isBlocked", "Collidable", "wall", "blocking",
                             "Impassable", "is_solid", "collides", "nonWalkable"}) {
        CAPTURE(name);
        CHECK(costs_with(name, "0", "True") == "1 #");
    }
    for (const char* name : {"build_cost", "gold_cost", "blocks_sight", "defense"}) {
        CAPTURE(name);
        CHECK(costs_with(name, "0", "3") == "1 1");
    }
}

TEST_CASE("a huge or negative cost is a wall, unless the map shows otherwise") {
    CHECK(costs_with("cost", "1", "99") == "1 #");
    CHECK(costs_with("cost", "1", "90") == "1 90");
    CHECK(costs_with("cost", "100", "150") == "100 150");
    CHECK(costs_with("cost", "1", "-1") == "1 #");
    CHECK(costs_with("cost", "-1", "-1") == "1 1");
    CHECK(costs_with("cost", "1", "20", {.wall_cost = Cost::points(20)}) == "1 #");
    CHECK(costs_with("cost", "1", "99", {.wall_cost = Cost::blocked()}) == "1 99");
    CHECK(cost_rows(imported(
              "a.tmx", tiled_row(2, tiled_tile(2, {{"move_cost", "120"}, {"walkable", "true"}}),
                                 tiled_layer("L", "1,2")))) == "# 120");
}

TEST_CASE("what is rounded or unreadable is reported") {
    const std::string tiles =
        tiled_tile(1, {{"cost", "1.33333"}}) + tiled_tile(2, {{"cost", "slow"}});
    const io::LoadedMap loaded = imported("a.tmx", tiled_row(2, tiles, tiled_layer("L", "1,2")));
    CHECK(cost_rows(loaded) == "1.3333 1");
    CHECK(warns(loaded, "is rounded to 1.3333"));
    CHECK(warns(loaded, "\"slow\" of \"cost\" is not a cost"));
}

TEST_CASE("the topmost tile that says anything decides a cell") {
    const std::string tiles = tiled_tile(2, {{"cost", "3"}}) + tiled_tile(3, {{"solid", "true"}}) +
                              tiled_tile(4, {{"solid", "false"}});
    const std::string layers =
        tiled_layer("Below", "2,3,2,3,2,0") + tiled_layer("Above", "1,1,4,4,3,1");
    CHECK(cost_rows(imported("a.tmx", tiled_row(6, tiles, layers))) == "3 # 3 1 # 1");
}

TEST_CASE("a map with only a layer of obstacles, filled or not, is walls on floor") {
    const auto costs = [](const std::string& layers) {
        return cost_rows(imported("a.tmx", tiled_row(3, "", layers)));
    };
    CHECK(costs(tiled_layer("Collision", "0,5,0")) == "1 # 1");
    CHECK(costs(tiled_layer("ground", "2,2,0") + tiled_layer("Walls", "0,5,0")) == "1 # -");
    CHECK(costs(tiled_layer("ground", "2,2,2") + tiled_layer("obstacles", "1,5,1")) == "1 # 1");
}

TEST_CASE("collision shapes block tiles that say nothing else") {
    const std::string shape = "<objectgroup><object/></objectgroup></tile>";
    const std::string tiles = with_replaced(tiled_tile(2, {}), "</tile>", shape) +
                              with_replaced(tiled_tile(3, {{"cost", "2"}}), "</tile>", shape);
    CHECK(cost_rows(imported("a.tmx", tiled_row(3, tiles, tiled_layer("L", "1,2,3")))) == "1 # 2");
}

TEST_CASE("a layer's properties stand in for its tiles', and heights are read") {
    const std::string mud = with_replaced(tiled_layer("Mud", "0,1"), "<data",
                                          R"(<properties><property name="cost" value="4"/>
                                             <property name="elevation" value="-2"/></properties><data)");
    const io::LoadedMap loaded = imported("a.tmx", tiled_row(2, "", tiled_layer("L", "1,1") + mud));
    CHECK(cost_rows(loaded) == "1 4");
    CHECK(loaded.map.scenario.board.tiles.height({1, 0}) == Height{-2});
}

TEST_CASE("tiles merge by name and behaviour, and the rest get ids of their own") {
    const std::string tiles = tiled_tile(1, {{"name", "Sand"}}) +
                              tiled_tile(2, {{"name", "SAND"}}) +
                              tiled_tile(3, {{"name", "Sand"}, {"cost", "2"}});
    const io::LoadedMap loaded =
        imported("a.tmx", tiled_row(5, tiles, tiled_layer("L", "1,2,3,4,5")));
    CHECK(loaded.map.scenario.board.terrains.size() == 3);
    CHECK(terrain_name_at(loaded, {1, 0}) == "Sand");
    CHECK(terrain_name_at(loaded, {2, 0}) == "Sand_2");
    CHECK(terrain_name_at(loaded, {4, 0}) == "ground");
}

TEST_CASE("a flag with no value is true by being there") {
    CHECK(cost_rows(imported("a.tmx", tiled_row(2, tiled_tile(2, {{"obstacle", ""}}),
                                                tiled_layer("L", "1,2")))) == "1 #");
    CHECK(cost_rows(imported("a.tmx", tiled_row(2, tiled_tile(2, {{"walkable", ""}}),
                                                tiled_layer("L", "1,2")))) == "# 1");
    CHECK(costs_with("obstacle", "", "true") == "1 #");
}

TEST_CASE("numbers that are named after classes of unit are their costs") {
    const std::string tiles = tiled_tile(1, {{"Infantry", "1.0"}, {"Cavalry", "1.0"}}) +
                              tiled_tile(2, {{"Infantry", "2.0"}, {"Cavalry", "3.0"}});
    const io::LoadedMap loaded = imported(
        "a.tmx", tiled_row(2, tiles,
                           tiled_layer("L", "1,2") +
                               R"(<objectgroup><object type="red_cavalry"/></objectgroup>)"));
    CHECK(cost_rows(loaded) == "1 2");
    CHECK(army_of(loaded) == "red_cavalry 0,0 red Cavalry");
    CHECK(find_by_id(loaded.map.scenario.profiles, ProfileId{"Cavalry"})
              ->costs.at(TerrainId{"cost_2"}) == Cost::points(3));
    CHECK(costs_with("light", "0.5", "3.5") == "1 1");
}

TEST_CASE("a flag for a side makes an edge") {
    for (const auto& [name, value] :
         std::map<std::string, std::string>{{"blocked_right", "true"},
                                            {"RightBlocked", "1"},
                                            {"wall_east", ""},
                                            {"can_enter_right", "false"}}) {
        const Board board = imported("a.tmx", tiled_row(3, tiled_tile(2, {{name, value}}),
                                                        tiled_layer("L", "1,2,2")))
                                .map.scenario.board;
        CHECK(board.edges == std::vector<Edge>{{{1, 0}, {2, 0}, EdgeTypeId{"wall"}}});
    }
}

TEST_CASE("tiles that say nothing stay apart, with their keys and counts, until they are priced") {
    const std::string level =
        tiled_row(4, "", tiled_layer("L", "1,2,1,1") + tiled_layer("Above", "0,4,0,3"));
    const io::LoadedMap loaded = imported("a.tmx", level);
    CHECK(warns(loaded, "every cost is a guess"));
    CHECK(warns(loaded, "t:0 (2 cells), t:2 (1 cell) and t:3 (1 cell)"));
    CHECK(warns(loaded, "decide no cell: \"t:1\""));
    CHECK(cost_rows(imported("a.tmx", level,
                             {.costs = {{TerrainId{"t:1"}, Cost::points(2)},
                                        {TerrainId{"t:2"}, Cost::blocked()}}})) == "1 2 1 #");
    CHECK(imported("a.tmx", level, {.apart = false}).map.scenario.board.terrains.size() == 1);
}

TEST_CASE("named terrain that is left at cost 1 is said, and so are diagonals") {
    const std::string level =
        tiled_row(3,
                  tiled_tile(1, {{"terrain", "grass"}}) + tiled_tile(2, {{"terrain", "water"}}) +
                      tiled_tile(3, {{"cost", "2"}}),
                  tiled_layer("L", "1,2,1"));
    CHECK(warns(imported("a.tmx", level), "so they cost 1: \"water\", \"grass\""));
    CHECK(imported("a.tmx", with_replaced(level, "1,2,1", "1,2,3"))
              .warnings.back()
              .ends_with("cost 1: \"water\""));
    CHECK(warns(imported("a.tmx", level), "guessed that units do not move diagonally"));
    const io::LoadedMap answered = imported("a.tmx", level, {.diagonals = true});
    CHECK(answered.map.scenario.board.grid == Grid::square8);
    CHECK_FALSE(warns(answered, "diagonal"));
}

TEST_CASE("every guess can be corrected, and the whole mapping is kept with the map") {
    CHECK(costs_with("Col", "1", "0") == "1 1");
    CHECK(costs_with("Col", "1", "0", {.properties = {{"Col", PropertyRole::walkable}}}) == "1 #");
    CHECK(costs_with("cost", "2", "3", {.properties = {{"cost", PropertyRole::ignore}}}) == "1 1");

    const std::string text =
        tiled_row(5, tiled_tile(1, {{"moveCost", "2"}}),
                  tiled_layer("L", "1,2,3,4,0") + tiled_layer("Walls", "1,0,0,0,0"));
    const io::ImportMapping corrections{
        .layers = {{"Walls", LayerRole::ignore}, {"Wals", LayerRole::use}},
        .tiles = {{"t:1", TerrainId{"swamp"}},
                  {"t:2", TerrainId{"void"}},
                  {"t:3", TerrainId{"wall"}}},
        .costs = {{TerrainId{"swamp"}, Cost::points(3)}},
        .empty = io::EmptyCells::floor};
    const io::LoadedMap loaded = imported("a.tmx", text, corrections);
    CHECK(cost_rows(loaded) == "2 3 - # 1");
    CHECK(warns(loaded, "\"Wals\"; the nearest is \"Walls\""));

    const io::ImportMapping& kept = loaded.map.source->mapping;
    CHECK(kept.properties.at("moveCost") == PropertyRole::cost);
    const io::LoadedMap again = imported("a.tmx", text, kept);
    CHECK(again.map.scenario == loaded.map.scenario);
    CHECK_FALSE(warns(again, "guessed"));
}

TEST_CASE("cells with no tile are said to be void until the mapping settles them") {
    const std::string level = "|,|,|\n|, ,|\n";
    CHECK(warns(imported("a.csv", level), "cells with no tile are void"));
    CHECK(!warns(imported("a.csv", level, {.empty = io::EmptyCells::hole}), "are void"));
    CHECK(cost_rows(imported("a.csv", level, {.empty = io::EmptyCells::floor})) == "# # # / # 1 #");
}

TEST_CASE("a unit's team and move are said to be guesses where the file has none") {
    const std::string level = R"({"rows": ["..", ".."], "enemyPath": [{"x": 1, "y": 1}],
        "spawns": [{"name": "Rat", "x": 1, "y": 0}]})";
    const io::LoadedMap bare = imported("a.json", level);
    CHECK(army_of(bare) == "Rat 1,0 blue default");
    CHECK(warns(bare, "a unit with no team is blue: \"spawns\""));
    CHECK(warns(bare, "a unit with no move has its profile's: \"spawns\""));
    const std::string full = with_replaced(level, R"("Rat",)", R"("Rat", "team": 2, "move": 3,)");
    CHECK(!warns(imported("a.json", full), "a unit with no"));
}

TEST_CASE("where every tile lists who may enter, the default profile moves as those on foot do") {
    const io::LoadedMap loaded = imported("a.tscn", R"([gd_scene format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
0:0/0/custom_data_0 = ["air", "foot"]
1:0/0 = 0
1:0/0/custom_data_0 = ["air"]
[sub_resource type="TileSet" id="t"]
custom_data_layer_0/name = "passable"
custom_data_layer_0/type = 28
sources/0 = SubResource("a")
[node name="Map" type="TileMap"]
tile_set = SubResource("t")
format = 2
layer_0/tile_data = PackedInt32Array(0, 0, 0, 1, 65536, 0)
)");
    const std::vector<Profile>& profiles = loaded.map.scenario.profiles;
    REQUIRE(profiles.size() == 3);
    CHECK(profiles[0].costs.size() == 1);
    CHECK((profiles[0].costs == profiles[2].costs));
    CHECK(warns(loaded, "the profile \"default\" moves as \"foot\" does"));
}

} // namespace rangelab::test
