#include "importing.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

/// An 8 by 8 map of 16-pixel tiles unless `attributes` says otherwise, with one layer of objects.
io::LoadedMap with_objects(const std::string& objects,
                           const std::string& attributes = R"(tilewidth="16" tileheight="16")",
                           const std::string& tileset = "") {
    return imported("a.tmx", R"(<map width="8" height="8" )" + attributes +
                                 R"(><tileset firstgid="1" tilewidth="48" tileheight="48">)" +
                                 tileset + "</tileset><objectgroup " + objects +
                                 "</objectgroup></map>");
}

std::string shifted_layer(const std::string& name, const std::string& offset,
                          const std::string& ids) {
    return with_replaced(tiled_layer(name, ids), "<layer ", "<layer " + offset + ' ');
}

} // namespace

TEST_CASE("a shape blocks the cells that Tiled draws it on") {
    CHECK(
        blockers_of(with_objects(
            R"(><object type="wall" x="8" y="24"><polyline points="0,0 32,0 32,16"/></object>)")) ==
        "0,1 1,1 2,1 2,2");
    CHECK(with_objects(R"(><object type="wall" width="128" height="80"><capsule/></object>)")
              .map.scenario.occupancy.objects.size() == 36);
    CHECK(blockers_of(with_objects(
              R"(><object type="wall" x="128" y="128" width="96" height="32" rotation="90"/>)",
              R"(orientation="isometric" tilewidth="64" tileheight="32")")) == "3,4 4,5 5,6");
    const std::string square = R"(tilewidth="16" tileheight="16")";
    const std::string small =
        R"(<tile id="0"><image source="a.png" width="16" height="16"/></tile>)";
    const std::string crate = R"(><object type="crate" gid="1" x="0" y="64"/>)";
    CHECK(blockers_of(with_objects(crate, square, small)) == "0,3");
    CHECK(blockers_of(with_objects(crate, square, small + R"(<tileoffset x="16" y="32"/>)")) ==
          "1,5");

    const io::LoadedMap hidden = with_objects(R"(><object type="crate" x="8" y="8" visible="0"/>)");
    CHECK(blockers_of(hidden).empty());
    CHECK(warns(hidden, "left out for being hidden: 1 object (\"crate\")"));
}

TEST_CASE("units stand right on hexes of odd sizes, and on a slanted map") {
    const std::string hex = R"(orientation="hexagonal" staggeraxis="y" staggerindex="odd" )";
    CHECK(army_of(with_objects(R"(><object type="unit" x="30" y="2"/>)",
                               hex + R"(tilewidth="5" tileheight="4")")) ==
          "unit 7,0 blue default");
    CHECK(army_of(with_objects(R"(><object type="unit" x="7" y="74"/>)",
                               hex + R"(tilewidth="14" tileheight="16" hexsidelength="7")")) ==
          "unit 0,6 blue default");
    CHECK(army_of(
              with_objects(R"(offsety="32"><object type="unit" x="56" y="8"/>)",
                           R"(orientation="oblique" skewx="16" tilewidth="16" tileheight="16")")) ==
          "unit 1,2 blue default");
}

TEST_CASE(
    "a layer that is shifted by whole cells moves, and a shift that all share changes nothing") {
    const std::string mud = tiled_tile(2, {{"cost", "3"}});
    CHECK(cost_rows(imported(
              "a.tmx", tiled_row(3, mud,
                                 tiled_layer("A", "1,1,1") +
                                     shifted_layer("B", R"(offsetx="32")", "2,0,0")))) == "1 1 3");
    const io::LoadedMap shared = imported(
        "a.tmx",
        tiled_row(3, mud,
                  R"(<group offsetx="32">)" + tiled_layer("A", "1,2,1") +
                      R"(<objectgroup><object type="unit" x="24" y="8"/></objectgroup></group>)"));
    CHECK(cost_rows(shared) == "1 3 1");
    CHECK(army_of(shared) == "unit 1,0 blue default");
}

TEST_CASE(
    "isometric layers that are stacked give heights, and the mapping can give any layer one") {
    const std::string flat =
        tiled_row(3, tiled_tile(1, {{"height", "1"}}),
                  tiled_layer("A", "1,1,1") + shifted_layer("B", R"(offsety="-8")", "0,1,1") +
                      shifted_layer("C", R"(offsety="-16")", "0,0,1"));
    const std::string stacked = with_replaced(flat, "orthogonal", "isometric");
    const auto height = [&](const io::ImportMapping& mapping, std::int32_t x) {
        return imported("a.tmx", stacked, mapping).map.scenario.board.tiles.height({x, 0}).level;
    };
    CHECK(std::vector{height({}, 0), height({}, 1), height({}, 2)} ==
          std::vector<std::int16_t>{1, 2, 3});
    CHECK(height({.heights = {{"A", 4}}}, 0) == 5);
}

TEST_CASE("classes and enums take their defaults and names from the project file") {
    const TempFolder folder;
    folder.write("game.tiled-project", R"({"propertyTypes": [
        {"name": "Land", "type": "class", "members": [{"name": "walkable", "type": "bool", "value": true},
            {"name": "rules", "type": "class", "propertyType": "Rules", "value": {}}]},
        {"name": "Rules", "type": "class", "members": [{"name": "move_cost", "type": "int", "value": 2}]},
        {"name": "Scout", "type": "class", "members": [{"name": "team", "value": "green"}, {"name": "move", "value": 7}]},
        {"name": "Bits", "type": "enum", "storageType": "int", "valuesAsFlags": true, "values": ["foot", "boat", "air"]},
        {"name": "Words", "type": "enum", "storageType": "string", "valuesAsFlags": true, "values": ["foot", "boat", "air"]}]})");
    const auto open = [&](const std::string& tiles) {
        return importers::open_map(folder.write(
            "maps/a.tmx",
            tiled_row(2, tiles,
                      tiled_layer("L", "1,2") +
                          R"(<objectgroup><object type="Scout" x="8" y="8"/></objectgroup>)")));
    };
    const io::LoadedMap classed = open(
        R"(<tile id="0" type="Land"/><tile id="1" type="Land"><properties><property name="walkable" value="true"/>
        <property name="rules" type="class" propertytype="Rules"><properties><property name="move_cost" value="5"/></properties></property></properties></tile>)");
    CHECK(cost_rows(classed) == "2 5");
    CHECK(army_of(classed) == "Scout 0,0 green scout 7");

    for (const std::string value :
         {R"(propertytype="Bits" value="6")", R"(propertytype="Words" value="boat,air")"}) {
        const io::LoadedMap lake = open(R"(<tile id="1"><properties><property name="passable" )" +
                                        value + "/></properties></tile>");
        CHECK(cost_rows(lake) == "1 #");
        CHECK(find_by_id(lake.map.scenario.profiles, ProfileId{"boat"})->costs.size() == 1);
    }
}

TEST_CASE("a tile takes after its commonest Wang colour") {
    const io::LoadedMap loaded =
        imported("a.tmx", tiled_row(2, R"(<wangsets><wangset><wangcolor name="lawn"/>
        <wangcolor name="bog"><properties><property name="cost" value="3"/></properties></wangcolor>
        <wangtile tileid="0" wangid="0,1,0,1,0,1,0,2"/><wangtile tileid="1" wangid="0,2,0,2,0,1,0,2"/></wangset></wangsets>)",
                                    tiled_layer("L", "1,2")));
    CHECK(cost_rows(loaded) == "1 3");
    CHECK(terrain_name_at(loaded, {1, 0}) == "bog");
}

TEST_CASE("teams come from a property, a layer or a class, and never from a bare number") {
    const auto army = [](const std::string& objects) { return army_of(with_objects(objects)); };
    CHECK(
        army(
            R"(><object name="a" type="blue_spawn"/><object name="b" type="red_spawn" x="16"/>)") ==
        "a 0,0 blue default; b 1,0 red default");
    CHECK(army(R"(><object type="spawn_team_0"/><object type="spawn_team_1" x="16"/>)") ==
          "spawn_team_0 0,0 0 default; spawn_team_1 1,0 1 default");
    CHECK(army(R"(name="Enemies" visible="0"><object name="a" type="Cavalry"/>)") ==
          "a 0,0 red cavalry");
    CHECK(army(R"(name="Players"><object name="a" type="red_spawn"/>)") == "a 0,0 red default");
    CHECK(army(R"(name="Allies"><object name="a" type="RedKnight"/>)") == "a 0,0 blue knight");
    const io::LoadedMap numbered = with_objects(R"(><object name="spawn" type="3"/>)");
    CHECK(army_of(numbered) == "spawn 0,0 blue default");
    CHECK(warns(numbered, "numbered_teams=true"));
}

TEST_CASE("the mapping sets a kind's team, profile, move and attack, and is kept with the map") {
    const std::string level = tiled_row(
        2, "",
        tiled_layer("L", "1,1") +
            R"(<objectgroup><object type="blob"/><object name="spawn" type="3" x="16"/></objectgroup>)");
    const io::LoadedMap loaded = imported(
        "a.tmx", level,
        {.units = {{"blob",
                    {TeamId{"slime"}, ProfileId{"ooze"}, Cost::points(2), AttackRange{2, 3}}}},
         .numbered_teams = true});
    CHECK(army_of(loaded) == "blob 0,0 slime ooze 2; spawn 1,0 3 default");
    CHECK(loaded.map.scenario.occupancy.units[0].attack == AttackRange{2, 3});

    CHECK(warns(imported("a.tmx", level,
                         {.objects = {{"blob", io::ObjectRole::ignore}},
                          .units = {{"blob", {TeamId{"slime"}}}}}),
                "units entry for \"blob\" is not used"));

    const std::string text = io::write_map(loaded.map);
    CHECK(io::read_map(text, "a.json").map == loaded.map);
    io::JsonDocument{text, "a.json"}.root().at("source").at("mapping").allow_only(
        std::to_array<std::string_view>({"layers", "objects"}));
}

TEST_CASE("a start zone is not one unit") {
    const io::LoadedMap loaded = with_objects(R"(><object type="spawn" width="48" height="16"/>)");
    CHECK(army_of(loaded).empty());
    CHECK(warns(loaded, "are zones: \"spawn\""));
}

TEST_CASE("objects price the cells that they cover") {
    const auto area = [](int x, int width, const std::string& cost, const std::string& name) {
        return "<object height=\"16\" x=\"" + std::to_string(x * 16) + "\" width=\"" +
               std::to_string(width * 16) + R"("><properties><property name="move_cost" value=")" +
               cost + R"("/><property name="terrain" value=")" + name +
               "\"/></properties></object>";
    };
    const io::LoadedMap loaded =
        imported("a.tmx", tiled_row(4, "",
                                    tiled_layer("Art", "1,1,1,1") + "<objectgroup name=\"Cells\">" +
                                        area(1, 2, "2", "wood") + area(3, 1, "100", "cliff") +
                                        "</objectgroup>"));
    CHECK(cost_rows(loaded) == "1 2 2 #");
    CHECK(terrain_name_at(loaded, {2, 0}) == "wood");
    CHECK_FALSE(warns(loaded, "left out"));
}

} // namespace rangelab::test
