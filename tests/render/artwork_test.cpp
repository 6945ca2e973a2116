#include "painted_levels.hpp"
#include "render/export/svg.hpp"

#include <rangelab/base/base64.hpp>

#include <pugixml.hpp>
#include <stb_image.h>

namespace rangelab::test {
namespace {

using render::Overlay;

std::string upright_tmx(int width, int height, const std::string& layers) {
    return painted_tmx(R"(orientation="orthogonal" tilewidth="8" tileheight="8" width=")" +
                           std::to_string(width) + R"(" height=")" + std::to_string(height) + '"',
                       layers);
}

/// Forest twice under a tree and once bare, plain, a wall, and a knight on the plain.
std::string glade_tmx() {
    return upright_tmx(
        6, 1,
        painted_layer(R"(name="Ground")", "2,2,2,1,3,1") +
            painted_layer(R"(name="Trees")", "0,6,6,0,0,0") +
            R"(<objectgroup name="Allies"><object id="1" name="Ada" type="knight" gid="7" x="40" y="8"
width="8" height="8"><properties><property name="move" value="3"/></properties></object></objectgroup>)");
}

void repaint(PaintedLevel& level, Cell cell, const std::string& terrain) {
    Board& board = level.scenario().board;
    const auto found = std::ranges::find(board.terrains, TerrainId{terrain}, &Terrain::id);
    board.tiles.set_terrain(
        cell, terrain_index(static_cast<std::size_t>(found - board.terrains.begin())));
}

std::size_t sprites_in(const Drawn& drawn) {
    return static_cast<std::size_t>(
        std::ranges::count_if(drawn.picture.list.shapes(), [](const render::Shape& shape) {
            return std::holds_alternative<render::Sprite>(shape);
        }));
}

} // namespace

TEST_CASE("artwork: enlarged pixels stay crisp, and each lies in its own cell") {
    const TempFolder folder;
    const PaintedLevel level = painted_level(folder, "a.tmx", glade_tmx());
    const Drawn drawn = level.drawn(level.camera({144, 24}, {}, 3));
    for (const Cell pixel : CellRect{{}, 24, 24}) {
        REQUIRE(drawn.color_of(pixel) == sheet_color({8 + pixel.x / 3, pixel.y / 3}));
    }
    CHECK(drawn.color_at({4, 0}) == sheet_color({20, 4}));
}

TEST_CASE("artwork: a painted cell gets the tiles that its terrain most often has") {
    const TempFolder folder;
    PaintedLevel level = painted_level(folder, "a.tmx", glade_tmx());
    const auto color_at = [&](Cell cell) {
        return level.drawn(level.camera({56, 8})).color_at(cell);
    };
    Board& board = level.scenario().board;
    repaint(level, {3, 0}, "forest");
    repaint(level, {1, 0}, "wall");
    CHECK(color_at({3, 0}) == sheet_color({12, 12}));
    CHECK(color_at({1, 0}) == sheet_color({20, 4}));
    CHECK(color_at({0, 0}) == sheet_color({12, 4}));

    find_by_id(board.terrains, TerrainId{"forest"})->id = TerrainId{"wood"};
    CHECK(color_at({0, 0}) == sheet_color({12, 4}));

    board.terrains.push_back({.id = TerrainId{"lava"}, .symbol = "!", .color = Color{250, 60, 0}});
    repaint(level, {2, 0}, "lava");
    CHECK(color_at({2, 0}) == Color{250, 60, 0});
    board.tiles.set_terrain({2, 0}, TerrainIndex::none);
    CHECK(color_at({2, 0}) == render::palette_of(render::Theme::dark).background.color());
}

TEST_CASE("artwork: a unit's picture moves with it, and is lent to its like") {
    const TempFolder folder;
    PaintedLevel level = painted_level(folder, "a.tmx", glade_tmx());
    std::vector<Unit>& units = level.scenario().occupancy.units;
    const Color knight = sheet_color({20, 12});
    const render::Camera camera = level.camera({96, 16}, {}, 2);
    REQUIRE(units.size() == 1);
    CHECK(level.drawn(camera).color_at({5, 0}) == knight);

    units[0].at = {0, 0};
    units.push_back({UnitId{"Bo"}, {1, 0}, units[0].team, units[0].profile});
    units.push_back({UnitId{"Cy"}, {2, 0}, TeamId{"red"}, units[0].profile});
    const Drawn drawn = level.drawn(camera);
    CHECK(drawn.color_at({5, 0}) == sheet_color({4, 4}));
    CHECK(drawn.color_at({0, 0}) == knight);
    CHECK(drawn.color_at({1, 0}) == knight);
    CHECK(drawn.color_at({2, 0}) != knight);
}

TEST_CASE("artwork: cells whose image is missing are plain, and the warning names it") {
    const TempFolder folder;
    const std::string lost = R"(<tileset firstgid="50" name="lost" tilewidth="8" tileheight="8">
<image source="lost.png" width="8" height="8"/></tileset>)";
    PaintedLevel level = painted_level(folder, "a.tmx",
                                       upright_tmx(2, 1,
                                                   lost + painted_layer(R"(name="Ground")", "2,2") +
                                                       painted_layer(R"(name="Top")", "0,50")));
    const Drawn drawn = level.drawn(level.camera({16, 8}));
    CHECK(drawn.color_at({0, 0}) == sheet_color({12, 4}));
    CHECK(drawn.color_at({1, 0}) ==
          render::terrain_color(*level.scenario().board.terrain_at({1, 0})).color());
    CHECK(level.source.scenery_warnings ==
          std::set<std::string>{
              "plain colours stand in for missing or unreadable images: \"lost.png\""});

    std::filesystem::remove(folder.path() / "sheet.png");
    CHECK(PaintedLevel{folder.path() / "a.tmx"}.artwork == nullptr);
}

TEST_CASE("artwork: a fault in how a level is drawn costs it nothing but its artwork") {
    const TempFolder folder;
    PaintedLevel level = painted_level(
        folder, "a.tmx", upright_tmx(1, 1, painted_layer(R"(name="Ground" opacity="half")", "2")));
    CHECK(level.artwork == nullptr);
    CHECK(level.scenario().board.terrain_at({0, 0})->id == TerrainId{"forest"});
    REQUIRE(level.source.scenery_warnings.size() == 1);
    CHECK(level.source.scenery_warnings.begin()->find("a.tmx:") != std::string::npos);
}

TEST_CASE("artwork: pictures that would take minutes to draw are refused") {
    std::string objects;
    for (int count = 0; count < 300; ++count) {
        objects += R"(<object gid="1" x="0" y="2000" width="2000" height="2000"/>)";
    }
    const TempFolder folder;
    const PaintedLevel level =
        painted_level(folder, "a.tmx",
                      upright_tmx(1, 1,
                                  painted_layer(R"(name="Ground")", "2") + "<objectgroup>" +
                                      objects + "</objectgroup>"));
    CHECK(level.artwork == nullptr);
    REQUIRE(level.source.scenery_warnings.size() == 1);
    CHECK(level.source.scenery_warnings.begin()->ends_with("more than 256 deep"));
}

TEST_CASE("artwork: a palette's picture fills its box, whatever clear margin its tile has") {
    const PaintedLevel level{in_source("docs/pictures/watchtower/watchtower.tmx")};
    const render::Backdrop& backdrop = level.artwork->backdrop();
    render::DrawList list;
    // A diamond at the foot of a tile of 32 by 48.
    backdrop.draw_fitted(list, backdrop.decals_of(backdrop.stacks().at({2, 0})), {{}, {60, 60}});
    REQUIRE(list.shapes().size() == 1);
    CHECK(std::get<render::Sprite>(list.shapes()[0]).place.across.x >= 60);
}

TEST_CASE("artwork: an image layer repeats across the map, over the cells that have no tile") {
    const TempFolder folder;
    const PaintedLevel level = painted_level(
        folder, "a.tmx",
        upright_tmx(
            6, 1,
            R"(<imagelayer name="Sky" offsetx="3" repeatx="1"><image source="sheet.png"/></imagelayer>)" +
                painted_layer(R"(name="Costs" visible="0")", "2,2,2,2,2,2")));
    const Drawn drawn = level.drawn(level.camera({48, 8}));
    CHECK(drawn.color_of({0, 1}) == sheet_color({29, 1}));
    CHECK(drawn.color_of({40, 1}) == sheet_color({5, 1}));
}

TEST_CASE("artwork: an isometric level has diamonds for cells, and its storeys lift them") {
    const TempFolder folder;
    PaintedLevel level = painted_level(
        folder, "a.tmx",
        painted_tmx(R"(orientation="isometric" tilewidth="16" tileheight="8" width="3" height="2")",
                    painted_layer(R"(name="Ground")", "31,31,31,31,31,31") +
                        painted_layer(R"(name="Upper" offsety="-8")", "0,0,0,0,0,31")));
    const render::Camera camera = level.camera({64, 48}, {24, 16});
    render::DrawList list;
    const render::Painter painter{list, camera, Grid::square4, {}};
    CHECK(painter.centre({0, 0}) == render::Point{24, 20});
    CHECK(painter.centre({1, 0}) == render::Point{32, 24});
    CHECK(painter.corner({0, 0}, 3) == render::Point{16, 20});
    CHECK(painter.centre({2, 1}) == render::Point{32, 24}); // In front of 1,0, and a storey up.
    const auto picked = [&](render::Point pixel) {
        return render::cell_at(Grid::square4, camera.ground_at(Grid::square4, pixel));
    };
    CHECK(picked({32, 24}) == Cell{2, 1});
    CHECK(picked({16, 24}) == Cell{0, 1});
    CHECK(camera.visible_cells(Grid::square4).intersection({{}, 3, 2}) == CellRect{{}, 3, 2});
}

TEST_CASE("artwork: Godot's flips, texture origins, z and sprites in instanced scenes") {
    const TempFolder folder;
    folder.write("project.godot", "");
    const std::string sheet = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="res://sheet.png" id="1"]
)";
    folder.write("enemy.tscn", sheet + R"x([node name="Enemy" type="CharacterBody2D"]
move_range = 3
[node name="Body" type="Sprite2D" parent="."]
texture = ExtResource("1")
hframes = 4
vframes = 4
frame = 7
flip_h = true
)x");
    // The second cell is transposed, and the third has the alternative.
    const PaintedLevel level =
        painted_level(folder, "a.tscn",
                      sheet + R"x([ext_resource type="PackedScene" path="res://enemy.tscn" id="2"]
[sub_resource type="TileSetAtlasSource" id="a"]
texture = ExtResource("1")
texture_region_size = Vector2i(8, 8)
0:0/0 = 0
1:0/0 = 0
1:0/1 = 1
1:0/1/flip_v = true
1:0/1/texture_origin = Vector2i(0, 2)
[sub_resource type="TileSet" id="s"]
tile_size = Vector2i(8, 8)
sources/0 = SubResource("a")
[node name="Level" type="Node2D"]
[node name="Map" type="TileMap" parent="."]
position = Vector2(100, 50)
tile_set = SubResource("s")
format = 2
layer_0/tile_data = PackedInt32Array(0, 65536, 0, 1, 65536, 1073741824, 2, 65536, 65536, 3, 0, 0)
layer_1/z_index = -1
layer_1/tile_data = PackedInt32Array(0, 0, 0)
[node name="Enemy" parent="." instance=ExtResource("2")]
position = Vector2(128, 54)
)x");
    const Drawn drawn = level.drawn(level.camera({64, 16}, {}, 2));
    CHECK(drawn.color_of({2, 4}) == sheet_color({9, 2}));
    CHECK(drawn.color_of({18, 4}) == sheet_color({10, 1}));
    CHECK(drawn.color_of({34, 4}) == sheet_color({9, 3}));
    CHECK(level.import.figures.size() == 1);
    CHECK(drawn.color_of({58, 4}) == sheet_color({26, 10}));
}

TEST_CASE("artwork: LDtk's rule tiles, flips, background and entities") {
    const TempFolder folder;
    const PaintedLevel level = painted_level(folder, "a.ldtk", R"({"jsonVersion": "1.5.3",
"defs": {"tilesets": [{"uid": 1, "identifier": "Sheet", "relPath": "sheet.png", "tileGridSize": 8}]},
"levels": [{"identifier": "Yard", "__bgColor": "#102030", "layerInstances": [
 {"__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": [
  {"__identifier": "Player", "__grid": [2, 0], "px": [20, 8], "__pivot": [0.5, 1], "width": 8, "height": 8,
   "__tile": {"tilesetUid": 1, "x": 24, "y": 8, "w": 8, "h": 8}}]},
 {"__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 8, "__tilesetDefUid": 1,
  "intGridCsv": [1, 0, 0], "autoLayerTiles": [{"px": [0, 0], "src": [0, 0], "f": 0}, {"px": [0, 0], "src": [8, 0], "f": 1}]}]}]})");
    const Drawn drawn = level.drawn(level.camera({48, 16}, {}, 2));
    CHECK(drawn.color_of({2, 4}) == sheet_color({14, 2}));
    CHECK(drawn.color_at({1, 0}) == Color{0x10, 0x20, 0x30});
    CHECK(drawn.color_at({2, 0}) == sheet_color({28, 12}));
}

TEST_CASE("artwork: a crowded view is one picture, on which painted cells still show") {
    std::string ids = "3";
    for (int cell = 1; cell < 128 * 128; ++cell) {
        ids += ",2";
    }
    const TempFolder folder;
    const std::string layer = painted_layer(R"(name="Ground")", ids);
    PaintedLevel level = painted_level(folder, "a.tmx", upright_tmx(128, 128, layer + layer));
    repaint(level, {5, 5}, "wall");
    const Drawn far = level.drawn(level.camera({256, 256}, {}, 0.25));
    CHECK(sprites_in(far) == 1);
    CHECK(far.color_at({5, 5}) ==
          render::terrain_color(*level.scenario().board.terrain_at({5, 5})).color());
    CHECK(std::abs(far.color_at({70, 90}).red - sheet_color({13, 0}).red) <= 8);
    const Drawn near = level.drawn(level.camera({160, 160}, {}, 2));
    CHECK(sprites_in(near) <= 2 * 11 * 11);
    CHECK(near.color_at({5, 5}) == sheet_color({20, 4}));
}

TEST_CASE("artwork: figures and the range read on black and white noise") {
    const TempFolder folder;
    std::vector<render::Rgba> noise;
    for (const Cell pixel : CellRect{{}, 32, 32}) {
        noise.push_back((pixel.x + pixel.y) % 2 == 0 ? render::black : render::white);
    }
    folder.write("sheet.png", codec::write_png(std::as_bytes(std::span{noise}), 32, 32));
    PaintedLevel level{folder.write("a.tmx", glade_tmx())};
    const render::Camera camera = level.camera({288, 48}, {}, 6);
    const Drawn ranged = level.drawn(
        camera, {.who = render::Probe{{3, 0}}, .move = Cost::points(2), .grid_lines = false});
    const Drawn bare = level.drawn(camera, {.grid_lines = false});
    const auto brightest = [](const Drawn& drawn, Cell cell) {
        return std::max(drawn.color_at(cell).green, drawn.color_at(cell, {0.125, 0}).green);
    };
    CHECK(brightest(ranged, {2, 0}) == 255);
    CHECK(brightest(ranged, {0, 0}) + 60 < brightest(bare, {0, 0}));

    const Drawn numbered =
        level.drawn(camera, {.overlays = {Overlay::heights}, .grid_lines = false});
    for (const render::Shape& shape : numbered.picture.list.shapes()) {
        if (const auto* text = std::get_if<render::Text>(&shape)) {
            for (const float side : {-1.0F, 1.0F}) {
                const render::Point beside =
                    text->at + render::Point{side * text->style.size * 0.35F, 0};
                const Color ground = numbered.color_of(
                    {static_cast<std::int32_t>(beside.x), static_cast<std::int32_t>(beside.y)});
                CHECK(std::abs(brightness(ground) - brightness(text->style.color.color())) > 90);
            }
        }
    }
    CHECK(numbered.texts_in({0, 0}) == std::vector<std::string>{"0"});
}

TEST_CASE("artwork: an export has whole texels, and an SVG has the tiles as one image") {
    const TempFolder folder;
    PaintedLevel level = painted_level(folder, "a.tmx", glade_tmx());
    level.scenario().occupancy.units.clear();
    CHECK(default_cell_size(Grid::square4, {{}, 100, 1}, render::ExportFormat::png,
                            level.artwork.get()) == 16);
    const render::ExportRequest request{
        .map = level.import.map, .view = {.legend = false}, .artwork = level.artwork};
    pugi::xml_document document;
    REQUIRE(document.load_string(export_file(request, render::ExportFormat::svg).run().c_str()));
    std::vector<std::string> addresses;
    document.find_node([&](pugi::xml_node node) {
        if (node.name() == std::string_view{"image"}) {
            addresses.emplace_back(node.attribute("href").value());
        }
        return false;
    });
    REQUIRE(addresses.size() == 1);
    const std::string& address = addresses.front();
    const std::string png = base::from_base64(address.substr(address.find(',') + 1));
    CellRect size;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgb{
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                              static_cast<int>(png.size()), &size.width, &size.height, nullptr, 3),
        stbi_image_free};
    REQUIRE(size.contains({47, 7}));
    CHECK(size.width <= 52);
    const stbi_uc* pixel = rgb.get() + 3 * size.index_of({34, 3});
    CHECK(Color{pixel[0], pixel[1], pixel[2]} == sheet_color({18, 3}));
}

} // namespace rangelab::test
