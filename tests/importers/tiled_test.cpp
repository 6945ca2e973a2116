#include "importing.hpp"

#include <rangelab/codec/png.hpp>
#include <rangelab/importers/source_map.hpp>

#include <array>

namespace rangelab::test {
namespace {

std::string three_cells(const std::string& data) {
    return tiled_row(3, tiled_tile(2, {{"cost", "2"}}), "<layer name=\"L\">" + data + "</layer>");
}

std::string base64_data(const std::string& compression, const std::string& text) {
    return R"(<data encoding="base64" compression=")" + compression + "\">\n  " + text +
           "\n</data>";
}

/// Where the one object of a map with these attributes stands.
Cell unit_cell(const std::string& map_attributes, const std::string& object,
               const std::string& tileset_attributes = "") {
    const std::string text = R"(<map width="9" height="9" )" + map_attributes +
                             R"(><tileset firstgid="1" )" + tileset_attributes +
                             R"(/><objectgroup><object type="unit" )" + object +
                             "/></objectgroup></map>";
    return imported("a.tmx", text).map.scenario.occupancy.units.at(0).at;
}

} // namespace

TEST_CASE("a Tiled map opens with its costs, units and blockers") {
    const io::LoadedMap pass = importers::open_map(import_fixture("tiled/pass.tmx"));
    const Scenario& scenario = pass.map.scenario;
    CHECK(cost_rows(pass) == "1 2 2 # / 1 1 1 # / - 1 1 1");
    CHECK(terrain_name_at(pass, {1, 0}) == terrain_name_at(pass, {2, 0}));
    CHECK(scenario.occupancy.units ==
          std::vector<Unit>{
              {UnitId{"Ada"}, {0, 0}, TeamId{"blue"}, ProfileId{"cavalry"}},
              {UnitId{"Guard"}, {3, 2}, TeamId{"red"}, ProfileId{"default"}, Cost::points(3)}});
    CHECK(scenario.occupancy.objects == std::vector<Object>{{.at = {1, 1}}, {.at = {2, 1}}});
    CHECK(scenario.profiles.at(1).costs.at(TerrainId{terrain_name_at(pass, {1, 0})}) ==
          Cost::points(4));
    CHECK(warns(pass, "left out: \"trigger\""));
}

TEST_CASE("an infinite hex map in JSON keeps its coordinates, under either extension") {
    for (const char* name : {"isles.tmj", "isles.JSON"}) {
        const io::LoadedMap isles = imported(name, contents_of(import_fixture("tiled/isles.tmj")));
        CHECK(isles.map.scenario.board.grid == Grid::hex_even_r);
        CHECK(isles.map.scenario.board.bounds().origin == Cell{-4, -2});
        CHECK(cost_rows(isles) == "- # - - - / 1 - - - - / - - - - 1");
        CHECK(isles.map.scenario.occupancy.units.at(0).at == Cell{-4, -1});
    }
}

TEST_CASE("every encoding and compression gives the same cells") {
    for (const std::string& data : {
             std::string{"<data encoding=\"csv\">1,<!-- flipped -->\r\n2147483650,0</data>"},
             std::string{R"(<data><tile gid="1"/><tile gid="2147483650"/><tile/></data>)"},
             base64_data("", "AQAAAAIAAIAAAAAA"),
             base64_data("zlib", "eJxjZGBgYGJgaABSDAACqACE"),
             base64_data("gzip", "H4sIAAAAAAACA2NkYGBgYmBoAFIMAO89sxMMAAAA"),
             base64_data("zstd", "KLUv/QRYYQAAAQAAAAIAAIAAAAAAOV0eaQ=="),
         }) {
        CAPTURE(data);
        CHECK(cost_rows(imported("a.tmx", three_cells(data))) == "1 2 -");
    }
}

TEST_CASE("early JSON, with properties as plain objects, is read") {
    CHECK(cost_rows(imported("a.json", R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"moveCost": "3"}}}],
        "layers": [{"type": "tilelayer", "name": "L", "data": [1, 2]}]})")) == "1 3");
}

TEST_CASE("cell data that does not match its size is refused, and never inflated past it") {
    const auto refusal = [](const std::string& data) {
        return refusal_of("a.tmx", three_cells(data));
    };
    CHECK(holds(refusal(R"(<data encoding="csv">1,2</data>)"),
                "a.tmx:3: <layer>: layer \"L\": the data has 2 cells, but the size calls for 3"));
    CHECK(holds(refusal(R"(<data encoding="csv">1,two,3</data>)"), "cell 2 is \"two\""));
    CHECK(holds(
        refusal(base64_data("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")),
        "is not the 12 bytes"));
    CHECK(holds(refusal(base64_data("zstd", "AAAA")), "damaged"));
    CHECK(holds(refusal(base64_data("lzma", "AAAA")), "\"lzma\""));
    CHECK(holds(refusal(base64_data("", "AQAA*AAIA")), "base64"));
    CHECK(holds(refusal_of("a.tmx", tiled_row(5000, "", "")), "from 1 to 4096"));
}

TEST_CASE("what cannot be represented or followed is refused by name") {
    const std::string map = tiled_row(1, "", tiled_layer("L", "1"));
    CHECK(
        holds(refusal_of("a.tmx", with_replaced(map, "orthogonal", "staggered")), "\"staggered\""));
    CHECK(holds(refusal_of("a.tmx", with_replaced(map, "orthogonal", "spiral")), "\"spiral\""));
    CHECK(holds(refusal_of("a.tmx", with_replaced(map, "</map>", "")), "not valid XML"));
    CHECK(holds(refusal_of("a.tsx", "<tileset/>"), "this is a Tiled tileset"));

    const TempFolder folder;
    const auto file = folder.write("a.tmx", with_replaced(map, "name=\"t\"", "source=\"t.tsx\""));
    const auto refusal = [&] { return refusal_of([&] { importers::open_map(file); }); };
    CHECK(holds(refusal(), "t.tsx is missing"));
    folder.write("t.tsx", R"(<tileset source="t.tsx"/>)");
    CHECK(holds(refusal(), "cycle"));
    folder.write("a.tmx",
                 tiled_row(1, "", R"(<objectgroup><object template="o.tx"/></objectgroup>)"));
    folder.write("o.tx", R"(<template><object template="o.tx"/></template>)");
    CHECK(holds(refusal(), "cycle"));

    std::string groups;
    for (int depth = 0; depth < 40; ++depth) {
        groups.insert(0, "<group>") += "</group>";
    }
    CHECK(holds(refusal_of("a.tmx", tiled_row(1, "", groups)), "nest more than 32"));
}

TEST_CASE("a file that is neither JSON nor XML is refused as what its name says") {
    CHECK(holds(refusal_of("a.tmj", "// Level 1\n{}"), "JSON allows no comments"));
    CHECK(holds(refusal_of("a.tmx", "Level 1"), "not valid XML"));
}

TEST_CASE("an object stands on the cell that Tiled draws it on") {
    const std::string square = R"(tilewidth="16" tileheight="16")";
    CHECK(unit_cell(square, R"(x="32" y="48" width="16" height="16")") == Cell{2, 3});
    CHECK(unit_cell(square, R"(x="32" y="48" width="16" height="16" gid="1")") == Cell{2, 2});
    CHECK(unit_cell(square, R"(x="32" y="48" width="16" height="40" gid="2147483649")") ==
          Cell{2, 2});
    CHECK(unit_cell(square, R"(x="32" y="48" width="16" height="16" gid="1")",
                    R"(objectalignment="topright")") == Cell{1, 3});
    CHECK(unit_cell(square, R"(x="32" y="48" width="16" height="16" rotation="90")") == Cell{1, 3});

    const std::string isometric = R"(orientation="isometric" tilewidth="64" tileheight="32")";
    CHECK(unit_cell(isometric, R"(x="80" y="112")") == Cell{2, 3});
    CHECK(unit_cell(isometric, R"(x="96" y="128" width="64" height="64" gid="1")") == Cell{2, 3});

    const std::string hex = R"(orientation="hexagonal" hexsidelength="16" staggerindex="odd" )";
    const std::string pointy = hex + R"(staggeraxis="y" tilewidth="28" tileheight="32")";
    CHECK(unit_cell(pointy, R"(x="84" y="88")") == Cell{2, 3});
    CHECK(unit_cell(pointy, R"(x="14" y="30")") == Cell{0, 0}); // In the hex's lower tip.
    CHECK(unit_cell(hex + R"(staggeraxis="x" tilewidth="32" tileheight="28")",
                    R"(x="88" y="84")") == Cell{3, 2});
}

TEST_CASE("a tile's thumbnail and its terrain's colour come from the image") {
    const TempFolder folder;
    const std::array<std::uint8_t, 12> pixels{200, 0, 0, 255, 9, 9, 9, 0, 0, 100, 0, 255};
    folder.write("t.png", codec::write_png(std::as_bytes(std::span{pixels}), 3, 1));
    const std::string text =
        with_replaced(tiled_row(2, R"(<image source="t.png" width="3"/>)", tiled_layer("L", "1,2")),
                      R"(name="t" tilewidth="16" tileheight="16")",
                      R"(tilewidth="1" tileheight="1" spacing="1")");
    const auto file = folder.write("a.tmx", text);

    const importers::SourceMap source = *importers::read_source(file, text);
    CHECK(source.kinds.at(1).color == Color{0, 100, 0});
    CHECK(importers::thumbnail_of(*source.kinds.at(0).picture).at(0)[0] == 200);
    CHECK(importers::open_map(file, {{.apart = false}}).map.scenario.board.terrains.at(0).color ==
          Color{100, 50, 0});

    folder.write("t.png", "not an image");
    CHECK(warns(importers::open_map(file), "unreadable images: \"t.png\""));
}

} // namespace rangelab::test
