#include "importing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/detail/terrain_look.hpp>
#include <rangelab/importers/source_map.hpp>
#include <rangelab/io/map_file.hpp>

#include <stb_image.h>

#include <cstdlib>
#include <memory>

namespace rangelab::test {
namespace {

std::string text_without_source(io::Map map) {
    map.source.reset();
    return io::write_map(map);
}

} // namespace

TEST_CASE("random maps come back from .tmx and .tscn as they were") {
    const TempFolder folder;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const io::Map map{.scenario = random_scenario(seed, {.version_2 = seed % 2 == 1}),
                          .name = "Seeded"};
        for (const char* name : {"a.tmx", "a.tscn"}) {
            CAPTURE(seed);
            CAPTURE(name);
            importers::export_map(map, folder.path() / name);
            REQUIRE(text_without_source(importers::open_map(folder.path() / name).map) ==
                    io::write_map(map));
        }
    }
}

TEST_CASE("awkward names and costs survive an export") {
    io::Map map{.scenario = sketch({"Sf~", "#wE"}), .name = "a \"b\" ]]> \\ <c>\n[node]"};
    std::vector<Terrain>& terrains = map.scenario.board.terrains;
    const std::vector<std::string> ids{"wall", "Wall", " <&\"\\n> ", "7", "void"};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        terrains.at(i).id = TerrainId{ids[i]};
    }
    terrains[1].cost = Cost::points(1'000'000);
    terrains[2].cost = Cost::from_ticks(1);
    map.scenario.occupancy.units[0].id = UnitId{"line\none & é"};
    const TempFolder folder;
    for (const char* name : {"a b.tmx", "a b.tscn"}) {
        importers::export_map(map, folder.path() / name);
        CHECK(text_without_source(importers::open_map(folder.path() / name).map) ==
              io::write_map(map));
    }
}

TEST_CASE(
    "names like booleans, numbers or controls survive an export, and the XML is well formed") {
    io::Map map{.scenario = sketch({"Sf~", "#wE"}), .name = "a\x01\uFFFE"};
    const std::vector<std::string> ids{"true", "false", "e\x1b[2J", std::string{"n\0ul", 4},
                                       "\uFFFF\u009b"};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        map.scenario.board.terrains.at(i).id = TerrainId{ids[i]};
    }
    map.scenario.occupancy.units[0].id = UnitId{"u\x01"};
    map.scenario.occupancy.units[0].team = TeamId{"t\r"};
    const TempFolder folder;
    for (const char* name : {"a.tmx", "a.tscn"}) {
        importers::export_map(map, folder.path() / name);
        CHECK(text_without_source(importers::open_map(folder.path() / name).map) ==
              io::write_map(map));
        for (const char* forbidden : {"&#", "\x01", "\x1b", "\uFFFE", "\uFFFF"}) {
            CHECK_FALSE(holds(contents_of(folder.path() / name), forbidden));
        }
    }
}

TEST_CASE(
    "an exported grid gives back names that look like costs, and opens in Excel with its accents") {
    io::Map map{.scenario = sketch({".f~#"})};
    const TempFolder folder;
    const auto file = folder.path() / "a.csv";
    for (const std::vector<std::string>& ids :
         {std::vector<std::string>{"1", "2", "x", "0"}, {"forêt", "Mud", "mud", "."}}) {
        for (const Cell cell : map.scenario.board.bounds()) {
            map.scenario.board.terrains[position_of(map.scenario.board.tiles.terrain(cell))].id =
                TerrainId{ids[static_cast<std::size_t>(cell.x)]};
        }
        importers::export_map(map, file);
        CHECK(contents_of(file).starts_with("\uFEFF") == (ids[0] == "forêt"));
        for (const Cell cell : map.scenario.board.bounds()) {
            CHECK(terrain_name_at(importers::open_map(file), cell) ==
                  ids[static_cast<std::size_t>(cell.x)]);
        }
    }
}

TEST_CASE("an exported tile has the colour that the editor gives its terrain") {
    const TempFolder folder;
    const io::Map map{.scenario = sketch({"f"})};
    importers::export_map(map, folder.path() / "a.tmx");
    const importers::SourceMap source =
        *importers::read_source(folder.path() / "a.tmx", contents_of(folder.path() / "a.tmx"));
    const importers::Pixel centre = source.kinds.at(0).picture->pixels.at(16 * 32 + 16);
    CHECK(Color{centre[0], centre[1], centre[2]} ==
          detail::color_of(*map.scenario.board.terrain_at({0, 0})));
}

TEST_CASE("an export is right for a game that knows nothing of the carried map") {
    const TempFolder folder;
    for (const Grid grid : all_grids) {
        io::Map map{.scenario = random_scenario(3, {.grid = grid})};
        for (const std::string name : {"a.tmx", "a.tscn"}) {
            importers::export_map(map, folder.path() / name);
            const Board board = imported(name, with_replaced(contents_of(folder.path() / name),
                                                             "rangelab", "other"))
                                    .map.scenario.board;
            CHECK(board.grid == (is_hex(grid) ? grid : Grid::square4));
            for (const Cell cell : map.scenario.board.bounds()) {
                const Terrain* expected = map.scenario.board.terrain_at(cell);
                REQUIRE((board.terrain_at(cell) == nullptr) == (expected == nullptr));
                CHECK((expected == nullptr || (board.terrain_at(cell)->id == expected->id &&
                                               board.terrain_at(cell)->cost == expected->cost)));
            }
        }
    }
}

TEST_CASE("what is changed in an exported file counts over what it carries") {
    const TempFolder folder;
    const auto file = folder.path() / "a.tmx";
    importers::export_map({.scenario = sketch({"S.f"}, 7)}, file);
    std::string text = with_replaced(contents_of(file), "1,1,2", "2,1,0");
    text = with_replaced(text, R"(type="float" value="2")", R"(type="float" value="6")");
    text = with_replaced(text, R"(value="blue")", R"(value="green")");
    const io::LoadedMap loaded = imported("a.tmx", with_replaced(text, "x=\"6\"", "x=\"38\""));
    CHECK(cost_rows(loaded) == "6 1 -");
    CHECK(loaded.map.scenario.occupancy.units.at(0).at == Cell{1, 0});
    CHECK(loaded.map.scenario.occupancy.units.at(0).team == TeamId{"green"});
    CHECK(loaded.map.scenario.profiles.at(0).move == Cost::points(7));
}

TEST_CASE("what a format cannot hold is refused or reported") {
    const TempFolder folder;
    io::Map map{.scenario = sketch({"."})};
    map.scenario.board.tiles = {{{40'000, 0}, 1, 1}, terrain_index(0)};
    const auto refusal = [&](const char* name) {
        return refusal_of([&] { importers::export_map(map, folder.path() / name); });
    };
    CHECK(holds(refusal("a.tscn"), "a.tscn: Godot's cells run from -32768 to 32767"));
    CHECK(holds(refusal("a.ldtk"), "must end in"));
    CHECK(std::filesystem::is_empty(folder.path()));
    CHECK(holds(importers::export_map(map, folder.path() / "a.csv").at(0),
                "only the terrains' names"));
    map.scenario.board.terrains[0].no_zone = true;
    map.scenario.transitions.push_back({.ends_move = true});
    CHECK(holds(importers::export_map(map, folder.path() / "a.csv").at(0),
                "terrains.no_zone, terrains.tags and transitions"));
}

TEST_CASE("Tiled's own rasterizer draws our .tmx, with each terrain in its place") {
#ifdef RANGELAB_TMXRASTERIZER
    struct Probe {
        Grid grid;
        Cell forest; ///< The pixel at the centre of the cell 1,1.
    };
    for (const auto [grid, forest] :
         {Probe{Grid::square8, {48, 48}}, Probe{Grid::hex_odd_r, {64, 45}},
          Probe{Grid::hex_even_q, {45, 48}}}) {
        for (const Cell origin : {Cell{0, 0}, Cell{-32, 16}}) {
            io::Map map{.scenario = sketch({"."}, 5, grid)};
            map.scenario.board.terrains[1].color = Color{10, 120, 30};
            map.scenario.board.tiles = {{origin, 3, 3}, terrain_index(0)};
            map.scenario.board.tiles.set_terrain({origin.x + 1, origin.y + 1}, terrain_index(1));
            const TempFolder folder;
            importers::export_map(map, folder.path() / "a.tmx");
            const std::string command = "cd '" + folder.path().string() +
                                        "' && QT_QPA_PLATFORM=offscreen '" RANGELAB_TMXRASTERIZER
                                        "' a.tmx a.png 2>log";
            REQUIRE(std::system(command.c_str()) == 0);

            CellRect size;
            const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgb{
                stbi_load((folder.path() / "a.png").string().c_str(), &size.width, &size.height,
                          nullptr, 3),
                stbi_image_free};
            REQUIRE(size.contains(forest));
            const stbi_uc* pixel = rgb.get() + 3 * size.index_of(forest);
            CHECK(Color{pixel[0], pixel[1], pixel[2]} == Color{10, 120, 30});
        }
    }
#else
    MESSAGE("SKIPPED: tmxrasterizer, from the package \"tiled\", was not found");
#endif
}

} // namespace rangelab::test
