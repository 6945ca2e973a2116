#include "importing.hpp"

#include <rangelab/edits/change.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/importers/send_costs.hpp>
#include <rangelab/importers/spreadsheets.hpp>

#include <cstdlib>

namespace rangelab::test {
namespace {

/// A copy of another tool's project, and the map that was imported from it.
struct Tuned {
    TempFolder folder;
    io::Map map;

    void copy(std::string_view fixtures) const {
        std::filesystem::copy(import_fixture(fixtures), folder.path());
    }
    void open(std::string_view name) { map = importers::open_map(folder.path() / name).map; }
    void set(const std::string& terrain, std::string_view cost, const std::string& profile = "") {
        edits::apply_change(
            map, edits::SetTerrainCost{ProfileId{profile}, TerrainId{terrain}, Cost::parse(cost)});
    }
    std::string text_of(std::string_view name) const { return contents_of(folder.path() / name); }

    /// Answers with what was left out.
    std::string send() {
        const importers::CostDelivery delivery = importers::plan_delivery(map);
        importers::deliver(delivery);
        map.source = delivery.link;
        std::string left_out;
        for (const std::string& line : delivery.left_out) {
            left_out += line + '\n';
        }
        return left_out;
    }
    bool is_in_step() const {
        return importers::plan_delivery(map).costs.empty() &&
               importers::import_again(map).map.scenario == map.scenario;
    }
};

} // namespace

TEST_CASE_FIXTURE(Tuned, "sending costs: a TileSet changes in those values alone") {
    copy("godot");
    std::string original = text_of("ground.tres");
    std::string line_end = "\n";
    SUBCASE("as Godot saves it") {}
    SUBCASE("with a byte-order mark and CRLF") {
        for (std::size_t at = 0; (at = original.find('\n', at)) != std::string::npos; at += 2) {
            original.insert(at, "\r");
        }
        original.insert(0, "\xEF\xBB\xBF");
        line_end = "\r\n";
        folder.write("ground.tres", original);
    }
    open("meadow.tscn");
    set("forest", "4");
    set("grass", "0.5");
    CHECK(send() == "");
    CHECK(text_of("ground.tres") ==
          with_replaced(with_replaced(original, "= 2.5", "= 4.0"), "&\"grass\"",
                        "&\"grass\"" + line_end + "0:0/0/custom_data_1 = 0.5"));
    CHECK(text_of("ground.tres.bak") == original);
    CHECK(is_in_step());
}

TEST_CASE_FIXTURE(Tuned, "sending costs: blocking and opening go by the tiles' flag") {
    copy("godot");
    open("meadow.tscn");
    set("forest", "blocked");
    set("water", "5");
    CHECK(send() == "");
    CHECK(holds(text_of("ground.tres"), "\n1:0/0/custom_data_0 = false\n"));
    CHECK(holds(text_of("ground.tres"), "\n2:0/0/custom_data_0 = true\n"));
    CHECK(holds(text_of("ground.tres"), "\n2:0/0/custom_data_1 = 5.0\n"));
    CHECK(is_in_step());
}

TEST_CASE_FIXTURE(Tuned, "sending costs: every tile of a terrain, by profile and inside a class") {
    copy("tiled");
    const std::string original = text_of("land.tsx");
    open("pass.tmx");
    const std::string forest = terrain_name_at({map}, {1, 0});
    set(forest, "3");
    set(forest, "blocked", "cavalry");
    set("Cliff", "7.5");
    std::string expected = with_replaced(original, "\"99\"", "\"7.5\"");
    for (int tile = 0; tile < 2; ++tile) {
        expected = with_replaced(expected, "value=\"2\"", "value=\"3\"");
        expected = with_replaced(expected, "value=\"4\"", "value=\"99\"");
    }
    CHECK(send() == "");
    CHECK(text_of("land.tsx") == expected);
    CHECK(is_in_step());
}

TEST_CASE_FIXTURE(Tuned, "sending costs: what has no place is listed, and the rest goes") {
    copy("tiled");
    open("pass.tmx");
    const std::string forest = terrain_name_at({map}, {1, 0});
    map.scenario.profiles.push_back({.id = ProfileId{"elf"}, .move = Cost::points(6)});
    map.scenario.board.terrains.push_back({.id = TerrainId{"lava"}, .symbol = "!"});
    set(forest, "2.5");
    set(forest, "1", "elf");
    set(forest, "5", "cavalry");
    set("ground", "2");
    const std::string left_out = send();
    CHECK(holds(left_out, "from 2 to 2.5: \"moveCost\" holds whole numbers"));
    CHECK(holds(left_out, "for elf from 2 to 1: no tile has a property for that profile"));
    CHECK(holds(left_out, "ground from 1 to 2: the tile \"land:0\" has no place for"));
    CHECK(holds(left_out, "the costs of \"lava\""));
    CHECK(holds(left_out, "the move of \"elf\""));
    CHECK(holds(text_of("land.tsx"), R"("cavalryCost" type="int" value="5")"));
    CHECK_FALSE(holds(text_of("land.tsx"), "2.5"));
}

TEST_CASE_FIXTURE(Tuned,
                  "sending costs: JSON, with a tile that is unused and one that has no cost") {
    const std::string original = R"({"type": "map", "orientation": "orthogonal", "width": 2,
 "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "name": "t", "tiles": [
  {"id": 0, "properties": [{"name": "terrain", "type": "string", "value": "road"}]},
  {"id": 1, "properties": [{"name": "cost", "type": "float", "value": 2}, {"name": "terrain", "type": "string", "value": "bog"}]},
  {"id": 2, "properties": [{"name": "cost", "type": "float", "value": 2}, {"name": "terrain", "type": "string", "value": "bog"}]},
  {"id": 3, "properties": [{"name": "cost", "type": "float", "value": 2.0}, {"name": "terrain", "type": "string", "value": "hill"}]}]}],
 "layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [1, 2]}]})";
    folder.write("a.tmj", original);
    open("a.tmj");
    set("road", "0.5");
    set("bog", "3.25");
    std::string expected =
        with_replaced(original, R"([{"name": "terrain")",
                      R"([{"name":"cost", "type":"float", "value":0.5},{"name": "terrain")");
    expected = with_replaced(with_replaced(expected, ": 2}", ": 3.25}"), ": 2}", ": 3.25}");
    CHECK(send() == "");
    CHECK(text_of("a.tmj") == expected);
    CHECK(is_in_step());
}

TEST_CASE_FIXTURE(Tuned, "sending costs: terrains that are named after their cost, or renamed") {
    folder.write("a.tmx",
                 tiled_row(3,
                           tiled_tile(1, {{"cost", "2"}}) + tiled_tile(2, {{"cost", "3"}}) +
                               tiled_tile(3, {{"cost", "8"}}),
                           tiled_layer("Ground", "1,2,3")));
    open("a.tmx");
    edits::rename_entry(map, TerrainId{"cost_8"}, TerrainId{"bog"});
    for (const int more : {1, 3}) {
        set("cost_2", std::to_string(2 + more));
        set("cost_3", std::to_string(3 + more));
        set("bog", std::to_string(8 + more));
        CHECK(send() == "");
        CHECK(cost_rows(importers::open_map(folder.path() / "a.tmx")) == cost_rows({map}));
        CHECK(is_in_step());
    }
}

TEST_CASE_FIXTURE(Tuned, "sending costs: nothing that was done in the other tool is lost") {
    copy("godot");
    open("meadow.tscn");
    set("grass", "2");
    const importers::CostDelivery stale = importers::plan_delivery(map);
    const std::string edited = with_replaced(text_of("ground.tres"), "= 2.5", "= 6.0");
    folder.write("ground.tres", edited);
    CHECK(holds(refusal_of([&] { importers::deliver(stale); }), "has changed since"));
    CHECK(text_of("ground.tres") == edited);

    CHECK(holds(send(), "forest from 6 to 2.5: it was changed there and not here"));
    const io::Map again = importers::import_again(map).map;
    CHECK(find_by_id(again.scenario.board.terrains, TerrainId{"forest"})->cost == Cost::points(6));
    CHECK(find_by_id(again.scenario.board.terrains, TerrainId{"grass"})->cost == Cost::points(2));
}

TEST_CASE_FIXTURE(Tuned, "sending costs: one that the source would take for a wall stays here") {
    folder.write("a.tmx", tiled_row(3,
                                    tiled_tile(2, {{"terrain", "bog"}, {"cost", "3"}}) +
                                        tiled_tile(3, {{"terrain", "hill"}, {"cost", "2"}}),
                                    tiled_layer("Ground", "1,2,3")));
    open("a.tmx");
    set("bog", "500");
    set("hill", "4");
    CHECK(holds(send(), "bog from 3 to 500: the source would not give it back"));
    CHECK(cost_rows(importers::open_map(folder.path() / "a.tmx")) == "1 3 4");
}

TEST_CASE_FIXTURE(Tuned, "sending costs: Tiled itself reads back what was sent") {
#ifdef RANGELAB_TILED
    const auto export_with_tiled = [&](const std::string& from, const std::string& to) {
        const std::string command = "cd '" + folder.path().string() +
                                    "' && HOME=$PWD QT_QPA_PLATFORM=offscreen '" RANGELAB_TILED
                                    "' --export-map " +
                                    from + ' ' + to + " 2>log";
        REQUIRE(std::system(command.c_str()) == 0);
    };
    folder.write("a.tmx",
                 tiled_row(3,
                           tiled_tile(1, {{"terrain", "road"}}) +
                               tiled_tile(2, {{"terrain", "bog"}, {"cost", "3"}}) +
                               R"(<tile id="2"><properties><property name="terrain" value="hill"/>
            <property name="cavalryCost" type="int" value="4"/></properties></tile>)",
                           R"(<layer name="Ground" width="3" height="1">
            <data encoding="csv">1,2,3</data></layer>)"));
    export_with_tiled("a.tmx", "b.tmj");
    for (const std::string name : {"a.tmx", "b.tmj"}) {
        CAPTURE(name);
        open(name);
        set("road", "0.5");
        set("bog", "2.25");
        set("bog", "7", "cavalry");
        set("hill", "6", "cavalry");
        CHECK(send() == "");
        export_with_tiled(name, "back.tmj");
        const io::Map back = importers::open_map(folder.path() / "back.tmj").map;
        CHECK(importers::write_cost_table(back.scenario) ==
              "terrain,base cost,default,cavalry\nroad,0.5,0.5,0.5\nhill,1,1,6\nbog,2.25,2.25,7\n");
    }
#else
    MESSAGE("SKIPPED: tiled was not found");
#endif
}

} // namespace rangelab::test
