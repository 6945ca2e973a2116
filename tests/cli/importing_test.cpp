#include "calling.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

std::string fixture_word(std::string_view name) {
    return os::to_utf8(in_source("tests/importers/fixtures") / name);
}

} // namespace

TEST_CASE("every command opens another tool's map, and says on the side what it guessed") {
    const Call path = call({"path", fixture_word("godot/meadow.tscn"), "--at=-2,-1", "--to=1,-1",
                            "--move", "9", "--json"});
    CHECK(path.status == 0);
    CHECK(mentions(path.out, "\"cost\": 6"));
    CHECK(mentions(path.err, "guessed that the property \"move_cost\" is the cost"));
    CHECK(mentions(call({"info", fixture_word("ldtk/keep.ldtk"), "--level", "Cellar"}).out,
                   "Cellar"));
}

TEST_CASE("corrections are typed one by one, or taken from a mapping or a map") {
    const TempFolder folder;
    const std::string source = fixture_word("tiled/pass.tmx");
    const std::string map = os::to_utf8(folder.path() / "pass.json");
    REQUIRE(call({"convert", source, map, "--import", "layers.Logic/Collision=ignore", "--import",
                  "properties.rules.movement-cost=ignore", "--import", "tiles.land:0=sand",
                  "--import", "costs.sand=1.5"})
                .status == 0);
    const std::string table = call({"costs", map}).out;
    CHECK(mentions(table, "sand,1.5"));
    CHECK_FALSE(mentions(table, "blocked"));
    CHECK(call({"costs", source, "--mapping", map}).out == table);

    const auto mapping = folder.write("mapping.json", R"({"wall_cost": 2})");
    CHECK_FALSE(mentions(call({"costs", source, "--mapping", os::to_utf8(mapping)}).out, ",2"));

    const Call mistyped = call({"info", source, "--import", "layers.Ground=floor"});
    CHECK(mistyped.status == 2);
    CHECK(mentions(mistyped.err, "--import"));
}

TEST_CASE("contents lists each tile with its key and count, and the newer keys can be typed") {
    const std::string level = fixture_word("game/skirmish.json");
    CHECK(mentions(call({"contents", level, "--json"}).out,
                   R"("name": "board/terrain:grass", "count": 3, "used": true)"));
    const Call typed = call({"info", level, "--import", "units.archer.team=green", "--import",
                             "units.archer.attack=2..3", "--import", "crop=1,0..2,0", "--import",
                             "diagonals=true"});
    CHECK(mentions(typed.out, "square8, 2 x 1 from 1,0"));
    CHECK(mentions(typed.out, "green"));
    CHECK(call({"info", level, "--import", "units.archer.hp=3"}).status == 2);
    CHECK_FALSE(mentions(call({"info", level, "--grid", "square8"}).err, "diagonal"));
}

TEST_CASE("reimport updates a map from its source, and convert never writes over that") {
    const TempFolder folder;
    const std::string source = os::to_utf8(folder.write("grid.csv", "2,2\n2,2\n"));
    const std::string map = os::to_utf8(folder.path() / "map.json");
    REQUIRE(call({"convert", source, map}).status == 0);
    folder.write("grid.csv", "2,3\nx,2\n");
    REQUIRE(call({"reimport", map}).status == 0);
    CHECK(call({"field", map, "--at", "0,0"}).out == "y\\x,0,1\n0,0,3\n1,,5\n");
    CHECK(call({"convert", map, source}).status == 2);
    CHECK(call({"reimport", saved(folder, sketch({"S"}), "plain.json")}).status == 2);
}

TEST_CASE("costs reads a table into a map") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"Sf"}));
    const std::string table = os::to_utf8(folder.write("t.csv", "terrain;default\nforest;3,5\n"));
    REQUIRE(call({"costs", map, "--from", table, "-o", map}).status == 0);
    CHECK(mentions(call({"costs", map}).out, "forest,2,3.5\n"));
    folder.write("t.csv", "terrain;default\nplain;1\nforest;slow\n");
    CHECK(mentions(call({"costs", map, "--from", table}).err, "t.csv: row 3, column B"));
}

} // namespace rangelab::test
