#include "importing.hpp"

namespace rangelab::test {
namespace {

/// One cell at 0,0 and one at 1,0, in a layer whose TileSet has the extra `entries`.
std::string two_cell_scene(const std::string& entries, const std::string& more_nodes = "") {
    return R"([gd_scene format=3]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
[sub_resource type="TileSet" id="s"]
sources/0 = SubResource("a")
)" + entries +
           R"(
[node name="Root" type="Node2D"]
[node name="Main" type="TileMapLayer" parent="."]
tile_map_data = PackedByteArray(0,0, 0,0,0,0,0,0,0,0,0,0,0,0, 1,0,0,0,0,0,0,0,0,0,0,0)
tile_set = SubResource("s")
)" + more_nodes;
}

std::string extra_layer(const std::string& entries) {
    return R"([node name="Extra" type="TileMapLayer" parent="."]
tile_map_data = PackedByteArray(0,0, 0,0,1,0,0,0,0,0,0,0,0,0)
tile_set = SubResource("s")
)" + entries;
}

std::string scene_instancing(const std::string& other) {
    return "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://" + other +
           "\" id=\"1\"]\n[node name=\"Root\" type=\"Node2D\"]\n"
           "[node name=\"A\" parent=\".\" instance=ExtResource(\"1\")]\n"
           "[node name=\"B\" parent=\".\" instance=ExtResource(\"1\")]\n";
}

} // namespace

TEST_CASE("a Godot scene opens with no set-up, in the engine's coordinates") {
    const io::LoadedMap meadow = importers::open_map(import_fixture("godot/meadow.tscn"));
    CHECK(meadow.map.scenario.board.bounds() == CellRect{{-2, -1}, 5, 3});
    CHECK(cost_rows(meadow) == "1 1 2.5 2.5 1 / 1 1 # - 1 / 1 1 # 1 1");
    CHECK(terrain_name_at(meadow, {1, -1}) == "forest"); // It is flipped and transposed.
    CHECK(terrain_name_at(meadow, {1, 1}) == "glade");   // An alternative inherits nothing.
    CHECK(terrain_name_at(meadow, {-1, 0}) == "bridge"); // From an instance, a cell to the left.
    CHECK(warns(meadow, "ground.png"));
}

TEST_CASE("the older TileMap is read, with costs by movement class") {
    const io::LoadedMap hexes = importers::open_map(import_fixture("godot/old_hexes.tscn"));
    const Scenario& scenario = hexes.map.scenario;
    CHECK(scenario.board.grid == Grid::hex_even_q);
    CHECK(scenario.board.bounds().origin == Cell{-1, -1});
    CHECK(cost_rows(hexes) == "1 2 / # 1");
    const TerrainId rough{terrain_name_at(hexes, {0, -1})};
    const auto cost_for = [&](const char* id) {
        return find_by_id(scenario.profiles, ProfileId{id})->costs.at(rough);
    };
    CHECK(cost_for("infantry") == Cost::points(2));
    CHECK(cost_for("cavalry") == Cost::blocked());
    CHECK(cost_for("cart") == Cost::blocked());
}

TEST_CASE("a scene reads the same with any line ending and a byte-order mark") {
    const std::string clean = contents_of(import_fixture("godot/old_hexes.tscn"));
    for (const std::string_view ending : {"\r\n", "\r", " \n\n"}) {
        std::string text = "\xEF\xBB\xBF";
        for (const char c : clean) {
            text += c == '\n' ? ending : std::string_view{&c, 1};
        }
        CHECK(imported("a.tscn", text).map.scenario == imported("a.tscn", clean).map.scenario);
    }
}

TEST_CASE("each Godot layout is a grid, or is refused by name") {
    const auto scene = [](int shape, int layout, int axis) {
        return two_cell_scene("tile_shape = " + std::to_string(shape) +
                              "\ntile_layout = " + std::to_string(layout) +
                              "\ntile_offset_axis = " + std::to_string(axis));
    };
    const auto grid_of = [&](int shape, int layout, int axis) {
        return imported("a.tscn", scene(shape, layout, axis)).map.scenario.board.grid;
    };
    CHECK(grid_of(0, 3, 1) == Grid::square4);
    CHECK(grid_of(1, 4, 0) == Grid::square4);
    CHECK(grid_of(1, 5, 1) == Grid::square4);
    for (const int shape : {2, 3}) {
        CHECK(grid_of(shape, 0, 0) == Grid::hex_odd_r);
        CHECK(grid_of(shape, 1, 0) == Grid::hex_even_r);
        CHECK(grid_of(shape, 0, 1) == Grid::hex_odd_q);
        CHECK(grid_of(shape, 1, 1) == Grid::hex_even_q);
    }
    CHECK(holds(refusal_of("a.tscn", scene(1, 0, 0)),
                "a.tscn:6: the Isometric shape in the Stacked"));
    CHECK(holds(refusal_of("a.tscn", scene(3, 2, 0)), "Hexagon shape in the Stairs Right"));
    CHECK(holds(refusal_of("a.tscn", scene(3, 5, 1)), "Hexagon shape in the Diamond Down"));
}

TEST_CASE("a layer counts where it lies, or is left out with the reason") {
    const auto with = [](const std::string& entries) {
        return imported("a.tscn", two_cell_scene("", extra_layer(entries)));
    };
    CHECK(cost_rows(with("")) == "1 1 / 1 -");
    CHECK(cost_rows(with("position = Vector2(32, 0)")) == "1 1 - / - - 1");
    CHECK(cost_rows(with("position = Vector2(0, -5)")) == "1 1 / 1 -");
    CHECK(warns(with("position = Vector2(100, 3)"), "is moved off the main layer's grid"));
    CHECK(warns(with("scale = Vector2(2, 2)"), "is scaled"));
    CHECK(warns(with("visible = false"), "it is hidden"));
    CHECK(cost_rows(with("enabled = false")) == "1 1");
    CHECK(cost_rows(imported("a.tscn", two_cell_scene("", extra_layer("visible = false")),
                             {.layers = {{"Extra", io::LayerRole::block}}})) == "1 1 / # -");
}

TEST_CASE("a table on the TileSet prices tiles by their terrain code") {
    const std::string scene = two_cell_scene("custom_data_layer_0/name = \"tileIDs\"\n"
                                             "custom_data_layer_0/type = 2\n"
                                             "movement_data = {\n0: 3,\n1: 99999\n}");
    CHECK(cost_rows(imported("a.tscn", scene)) == "3 3");
}

TEST_CASE("a damaged or foreign Godot file is refused with its line and the cause") {
    const std::string scene = two_cell_scene("");
    const auto refusal = [&](std::string_view from, std::string_view to) {
        return refusal_of("a.tscn", with_replaced(scene, from, to));
    };
    CHECK(holds(refusal("format=3", "format=1"), "a.tscn:1: this file is from Godot 2"));
    CHECK(holds(refusal("Array(0,0,", "Array(1,0,"), "a.tscn:9: the cells are in format 1"));
    CHECK(holds(refusal("0,0)", "0)"), "ends in the middle of a cell"));
    CHECK(holds(refusal("0,0)", "0,256)"), "\"256\" does not belong"));
    CHECK(holds(refusal("0,0)", "0,0"), "a.tscn:9: the value of \"tile_map_data\""));
    CHECK(holds(refusal("SubResource(\"s\")", "SubResource(\"t\")"), "names no resource"));
    CHECK(holds(refusal("tile_map_data", "other"), "no TileMapLayer or TileMap"));
    CHECK(holds(refusal_of("a.tscn", "RSRC...."), "binary"));
    CHECK(holds(
        refusal_of("a.tscn", with_replaced(contents_of(import_fixture("godot/old_hexes.tscn")),
                                           "format = 2", "format = 1")),
        "Godot 3's format"));
}

TEST_CASE("a TileSet that is missing or binary is refused, since it gives the cells their shape") {
    const TempFolder folder;
    const auto scene =
        folder.write("meadow.tscn", contents_of(import_fixture("godot/meadow.tscn")));
    CHECK(holds(refusal_of([&] { importers::open_map(scene); }), "ground.tres is missing"));
    folder.write("ground.tres", "RSCC");
    CHECK(holds(refusal_of([&] { importers::open_map(scene); }), "binary resource"));
}

TEST_CASE("res:// is the project's folder, or else the folder in which the reference holds") {
    for (const bool has_project : {true, false}) {
        const TempFolder folder;
        folder.write(has_project ? "my game/project.godot" : "readme", "");
        folder.write("my game/ground.tres", contents_of(import_fixture("godot/ground.tres")));
        const auto scene = folder.write("my game/levels/one/meadow.tscn",
                                        contents_of(import_fixture("godot/meadow.tscn")));
        CHECK(terrain_name_at(importers::open_map(scene), {0, -1}) == "forest");
    }
}

TEST_CASE("scenes that instance each other, or multiply without end, are refused") {
    const TempFolder folder;
    folder.write("project.godot", "");
    folder.write("b.tscn", scene_instancing("a.tscn"));
    const auto first = folder.write("a.tscn", scene_instancing("b.tscn"));
    CHECK(holds(refusal_of([&] { importers::open_map(first); }), "a cycle: a.tscn"));

    auto last = folder.write("0.tscn", two_cell_scene(""));
    for (int level = 1; level <= 30; ++level) {
        last = folder.write(std::to_string(level) + ".tscn",
                            scene_instancing(std::to_string(level - 1) + ".tscn"));
    }
    CHECK(holds(refusal_of([&] { importers::open_map(last); }), "MiB of nodes"));
}

} // namespace rangelab::test
