#include "importing.hpp"

namespace rangelab::test {
namespace {

/// Value 1 is "moss", and 2 is "brick" in the group "walls". Tile 0 is tagged, and 1 has a cost.
std::string ldtk_project(const std::string& layers) {
    return R"({"jsonVersion": "1.5", "defs": {
        "layers": [{"uid": 1, "intGridValuesGroups": [{"uid": 4, "identifier": "walls"}], "intGridValues": [
            {"value": 1, "identifier": "moss"}, {"value": 2, "identifier": "brick", "groupUid": 4}]}],
        "tilesets": [{"uid": 9, "identifier": "art", "enumTags": [{"enumValueId": "Solid", "tileIds": [0]}],
                      "customData": [{"tileId": 1, "data": "cost: 4"}]}]},
        "levels": [{"identifier": "One", "layerInstances": [)" +
           layers + "]}]}";
}

std::string ldtk_layer(const std::string& name, const std::string& type, const std::string& rest,
                       int size = 16) {
    return R"({"__cHei": 1, "__identifier": ")" + name + R"(", "__type": ")" + type +
           R"(", "__cWid": )" + std::to_string(48 / size) + R"(, "__gridSize": )" +
           std::to_string(size) + ", " + rest + '}';
}

std::string int_grid(const std::string& name, const std::string& values,
                     const std::string& more = "", int size = 16) {
    return ldtk_layer(name, "IntGrid", R"("layerDefUid": 1, "intGridCsv": [)" + values + ']' + more,
                      size);
}

io::LoadedMap ldtk_level(const std::string& layers) {
    return imported("a.ldtk", ldtk_project(layers));
}

} // namespace

TEST_CASE("LDtk's value groups, tags and custom data say what blocks and what costs") {
    const io::LoadedMap grouped = ldtk_level(int_grid("Ground", "0,1,2"));
    CHECK(cost_rows(grouped) == "1 1 #");
    CHECK(grouped.map.scenario.board.terrain_at({2, 0})->tags == std::vector{Tag{"walls"}});

    const auto tiles = [](const std::string& list) {
        return ldtk_layer("Props", "Tiles", R"("__tilesetDefUid": 9, "gridTiles": [)" + list + ']');
    };
    const std::string props =
        tiles(R"({"px": [0, 0], "t": 0}, {"px": [16, 0], "t": 1}, {"px": [32, 0], "t": 2})");
    CHECK(cost_rows(ldtk_level(props + ',' + int_grid("Ground", "1,1,1"))) == "# 4 1");
    CHECK(cost_rows(ldtk_level(props)) == "# 4 1");
    CHECK(warns(ldtk_level(tiles(R"({"px": [0, 0], "t": 2})") + ',' + int_grid("Ground", "1,1,1")),
                "\"Props\" is left out: it is artwork"));
}

TEST_CASE("LDtk layers that are hidden, finer or shifted count as LDtk draws them") {
    const std::string ground = ',' + int_grid("Ground", "1,1,1");
    CHECK(cost_rows(ldtk_level(int_grid("Sketch", "0,2,0", R"(, "visible": false)") + ground)) ==
          "1 1 1");
    CHECK(cost_rows(ldtk_level(int_grid("Patch", "2,0,0", R"(, "__pxTotalOffsetX": 32)") +
                               ground)) == "1 1 #");
    CHECK(cost_rows(ldtk_level(int_grid("Flowers", "1,2,1,2,0,0", "", 8) + ',' +
                               int_grid("Collisions", "0,2,0"))) == "1 # 1");
    CHECK(army_of(ldtk_level(
              ldtk_layer("Things", "Entities",
                         R"("entityInstances": [{"__identifier": "Slime", "__tags": ["enemy"],
        "__grid": [0, 0], "px": [32, 0], "width": 16, "height": 16}])",
                         48) +
              ground)) == "Slime 2,0 red slime");
}

TEST_CASE("a level file finds a project that is saved as .json") {
    const TempFolder folder;
    folder.write("World.json", ldtk_project(""));
    CHECK(cost_rows(importers::open_map(
              folder.write("World/One.ldtkl", R"({"layerInstances": [)" +
                                                  int_grid("Ground", "1,2,1") + "]}"))) == "1 # 1");
}

} // namespace rangelab::test
