#include "importing.hpp"

namespace rangelab::test {
namespace {

/// A project whose TileSet has grass as tile 0, mud at cost 3 as 1, and a solid rock as 2.
struct GodotGame {
    TempFolder folder;

    GodotGame() {
        folder.write("project.godot", "");
        write_tiles("");
    }

    void write_tiles(const std::string& more, const std::string& name = "tiles.tres",
                     const std::string& heading = "") const {
        folder.write(name, "[gd_resource type=\"TileSet\" format=3 " + heading + R"(]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
1:0/0 = 0
1:0/0/custom_data_0 = 3
2:0/0 = 0
2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 1, 1, 0, 1)
[resource]
custom_data_layer_0/name = "cost"
sources/0 = SubResource("a")
)" + more);
    }

    static std::string node(const std::string& name, const std::string& rest,
                            const std::string& entries = "") {
        return "[node name=\"" + name + "\" " + rest + "]\n" + entries + '\n';
    }
    static std::string cells(std::string_view tiles) {
        std::string data = "tile_map_data = PackedByteArray(0, 0";
        for (std::size_t x = 0; x < tiles.size(); ++x) {
            if (tiles[x] != '-') {
                data += ", " + std::to_string(x) + ",0,0,0,0,0," + tiles[x] + ",0,0,0,0,0";
            }
        }
        return data + ")\n";
    }
    static std::string layer(const std::string& name, std::string_view tiles,
                             const std::string& entries = "",
                             const std::string& place = "parent=\".\"") {
        return node(name, "type=\"TileMapLayer\" " + place,
                    cells(tiles) + "tile_set = ExtResource(\"t\")\n" + entries);
    }
    static std::string holder(const std::string& type, const std::string& entries) {
        return node("H", "type=\"" + type + R"(" parent=".")", entries);
    }

    std::filesystem::path write_scene(const std::string& name, const std::string& nodes) const {
        return folder.write(name, R"([gd_scene format=3]
[ext_resource type="TileSet" uid="uid://tiles" path="res://tiles.tres" id="t"]
[ext_resource type="PackedScene" path="res://other.tscn" id="o"]
[ext_resource type="Script" path="res://piece.gd" id="s"]
[ext_resource type="Resource" path="res://data.tres" id="d"]
)" + nodes);
    }
    io::LoadedMap level(const std::string& nodes, const io::ImportMapping& mapping = {}) const {
        return importers::open_map(
            write_scene("level.tscn", node("Level", "type=\"Node2D\"") + nodes), {mapping});
    }
    io::LoadedMap inherited(const std::string& base, const std::string& nodes) const {
        write_scene("other.tscn", node("Level", "type=\"Node2D\"") + base);
        return importers::open_map(
            write_scene("level.tscn", node("Level", "instance=ExtResource(\"o\")") + nodes));
    }

    const std::string ground = layer("Ground", "000");
    const std::string in_holder = "parent=\"H\"";
};

} // namespace

TEST_CASE_FIXTURE(GodotGame, "Godot layers stack by z_index, and then by the tree") {
    const std::string priced = layer("Rock", "222");
    CHECK(cost_rows(level(layer("Mud", "-1") + priced)) == "# # #");
    CHECK(cost_rows(level(layer("Mud", "-1", "z_index = 1") + priced)) == "# 3 #");
    CHECK(cost_rows(level(holder("Node2D", "z_index = 2") +
                          layer("Mud", "-1", "z_index = -1", in_holder) + priced)) == "# 3 #");
    CHECK(cost_rows(level(holder("Node2D", "z_index = 2") +
                          layer("Mud", "-1", "z_as_relative = false", in_holder) + priced)) ==
          "# # #");
    CHECK(cost_rows(level(node("Map", R"(type="TileMap" parent=".")", R"(tile_set = ExtResource("t")
format = 2
layer_0/z_index = 1
layer_0/tile_data = PackedInt32Array(1, 65536, 0)
layer_1/tile_data = PackedInt32Array(0, 0, 0, 1, 131072, 0))"))) == "1 3");
}

TEST_CASE_FIXTURE(GodotGame,
                  "an inherited scene keeps the order, transforms and renamed nodes of its base") {
    CHECK(cost_rows(inherited(holder("Node2D", "") + layer("Mud", "-1"),
                              layer("Rock", "222", "", in_holder))) == "# 3 #");
    CHECK(cost_rows(inherited(layer("Mud", "-1"),
                              layer("Rock", "222", "", R"(parent="." index="0")"))) == "# 3 #");
    CHECK(cost_rows(inherited(holder("Node2D", "position = Vector2(32, 0)"),
                              ground + layer("Mud", "1", "", in_holder))) == "1 1 3");
    CHECK(cost_rows(inherited(holder("Node2D", "visible = false"),
                              layer("Ground", "100") + layer("Mud", "-1", "", in_holder))) ==
          "3 1 1");
    CHECK(cost_rows(inherited(layer("Floor", "000", "", "parent=\".\" unique_id=7"),
                              node("Ground", "parent=\".\" unique_id=7", cells("010")))) ==
          "1 3 1");
}

TEST_CASE_FIXTURE(GodotGame, "a Godot layer counts only if the engine has it on the board") {
    const std::string mud = layer("Mud", "1", "", in_holder);
    const io::LoadedMap hud = level(ground + holder("CanvasLayer", "") + mud);
    CHECK(cost_rows(hud) == "1 1 1");
    CHECK(warns(hud, "in a CanvasLayer"));
    CHECK(cost_rows(level(ground + holder("Control", "offset_left = 32.0") + mud)) == "1 1 3");
    CHECK(cost_rows(level(layer("Ground", "001") + holder("Node2D", "visible = false") +
                          node("N", "type=\"Node\" " + in_holder) +
                          layer("Mud", "1", "", "parent=\"H/N\""))) == "3 1 3");
    CHECK(cost_rows(level(ground + layer("Gate", "-2"))) == "1 # 1");
    CHECK(cost_rows(level(ground + layer("Gate", "-2", "enabled = false"))) == "1 1 1");
    CHECK(cost_rows(level(ground + layer("Gate", "-2", "collision_enabled = false"))) == "1 1 1");
    CHECK(
        warns(level(ground + node("Room", R"(parent="." instance_placeholder="res://room.tscn")")),
              "only the game loads res://room.tscn"));
    CHECK(cost_rows(level(ground + "states/1)idle = 2\n")) == "1 1 1");
}

TEST_CASE_FIXTURE(GodotGame, "small tiles that are scaled up share a grid with large ones") {
    CHECK(
        cost_rows(level(layer("Art", "000", "scale = Vector2(2, 2)") +
                        "[sub_resource type=\"TileSet\" id=\"b\"]\ntile_size = Vector2i(32, 32)\n" +
                        layer("Walls", "--0", "tile_set = SubResource(\"b\")"))) == "1 1 #");
}

TEST_CASE_FIXTURE(GodotGame,
                  "a resource is found by its uid before its path, or by another letter case") {
    SUBCASE("moved") {
        folder.write("tiles.tres",
                     "[gd_resource type=\"TileSet\" uid=\"uid://new\"]\n[resource]\n");
        write_tiles("", "old/summer.tres", "uid=\"uid://tiles\"");
    }
    SUBCASE("in capitals") {
        std::filesystem::rename(folder.path() / "tiles.tres", folder.path() / "Tiles.tres");
    }
    CHECK(cost_rows(level(layer("Ground", "01"))) == "1 3");
}

TEST_CASE_FIXTURE(GodotGame, "custom data that is a resource is read, with its script's defaults") {
    folder.write("piece.gd",
                 "extends Resource\n@export_range(1, 9) var move_cost: int = 2 # usual\n");
    const std::string heading =
        "[gd_resource type=\"Resource\"]\n[ext_resource path=\"res://piece.gd\" "
        "id=\"s\"]\n[resource]\nscript = ExtResource(\"s\")\n";
    folder.write("sand.tres", heading);
    folder.write("bog.tres", heading + "move_cost = 4\n");
    folder.write("tiles.tres", R"([gd_resource type="TileSet"]
[ext_resource type="Resource" path="res://sand.tres" id="1"]
[ext_resource type="Resource" path="res://bog.tres" id="2"]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
0:0/0/custom_data_0 = ExtResource("1")
1:0/0 = 0
1:0/0/custom_data_0 = ExtResource("2")
[resource]
custom_data_layer_0/name = "terrain"
sources/0 = SubResource("a"))");
    const io::LoadedMap loaded = level(layer("Ground", "01"));
    CHECK(cost_rows(loaded) == "2 4");
    CHECK(terrain_name_at(loaded, {1, 0}) == "bog");
}

TEST_CASE_FIXTURE(GodotGame, "a terrain set names tiles that say nothing else") {
    folder.write("tiles.tres", R"([gd_resource type="TileSet"]
[sub_resource type="TileSetAtlasSource" id="a"]
0:0/0 = 0
0:0/0/terrain_set = 0
0:0/0/terrain = 1
1:0/0 = 0
1:0/0/terrain_set = 0
1:0/0/terrain = 0
[resource]
terrain_set_0/terrain_0/name = "Wall"
terrain_set_0/terrain_1/name = "Lawn"
sources/0 = SubResource("a"))");
    const io::LoadedMap loaded = level(layer("Ground", "01"));
    CHECK(cost_rows(loaded) == "1 #");
    CHECK(terrain_name_at(loaded, {0, 0}) == "Lawn");
}

TEST_CASE_FIXTURE(GodotGame,
                  "units that are placed as scenes or nodes come in with cell, team and move") {
    folder.write("piece.gd", "@export var move_range := 6\n@export var is_enemy := false\n");
    write_scene("other.tscn", node("Unit", "type=\"Path2D\"", "script = ExtResource(\"s\")") +
                                  node("Body", R"(type="Sprite2D" parent=".")"));
    const auto piece = [](const std::string& name, const std::string& parent,
                          const std::string& entries) {
        return node(name, "parent=\"" + parent + R"(" instance=ExtResource("o"))", entries);
    };
    const io::LoadedMap loaded =
        level(layer("Ground", "00000", "position = Vector2(100, 0)\nscale = Vector2(2, 2)") +
              piece("Ann", ".", "position = Vector2(116, 16)") +
              piece("Orc", ".",
                    "position = Vector2(150, 9)\nis_enemy = true\nmove_range = 3\nattack_range = "
                    "2\nhp = 9") +
              node("GreenTeam", R"(type="Node2D" parent=".")", "position = Vector2(164, 0)") +
              node("Archer2", R"(type="Marker2D" parent="GreenTeam")", "position = Vector2(5, 5)") +
              node("Chest", R"(type="Sprite2D" parent=".")", "position = Vector2(210, 5)") +
              node("Torch", R"(type="Sprite2D" parent=".")") + holder("CanvasLayer", "") +
              piece("Portrait", "H", ""));
    CHECK(army_of(loaded) ==
          "Ann 0,0 blue default 6; Orc 1,0 red default 3; Archer2 2,0 green archer");
    CHECK(loaded.map.scenario.occupancy.units.at(1).attack == AttackRange{1, 2});
    CHECK(blockers_of(loaded) == "3,0");
    CHECK(warns(loaded, "kinds of object are left out: \"Torch\""));
    CHECK(warns(loaded, "object properties are not used: \"hp\""));
    CHECK(warns(loaded, "the layer \"other scenes\" is left out"));
}

TEST_CASE_FIXTURE(GodotGame, "a node stands on the cell that Godot's map_to_local centres it on") {
    struct Example {
        std::string layout;
        std::string pixel; ///< Of the cell 3,0, with tiles of 64 by 32.
    };
    for (const auto& [layout, pixel] :
         {Example{"tile_shape = 1\ntile_layout = 5", "128, 64"},
          Example{"tile_shape = 1\ntile_layout = 4", "128, -32"},
          Example{"tile_shape = 3\ntile_layout = 1", "256, 16"},
          Example{"tile_shape = 3\ntile_offset_axis = 1", "176, 32"}}) {
        write_tiles("tile_size = Vector2i(64, 32)\n" + layout);
        CHECK(army_of(level(layer("Ground", "00000") +
                            node("Hero", R"(type="Marker2D" parent=".")",
                                 "position = Vector2(" + pixel + ")"))) == "Hero 3,0 blue default");
    }
}

TEST_CASE_FIXTURE(GodotGame, "a node on a border or in a corner stands where local_to_map says") {
    struct Example {
        std::string layout;
        std::string pixel; ///< One that Godot 4.6 puts in the cell 1,0, with tiles of 64 by 32.
    };
    for (const auto& [layout, pixel] :
         {Example{"tile_shape = 1\ntile_layout = 5", "80, 40"}, Example{"tile_shape = 2", "66, 2"},
          Example{"tile_shape = 3", "112, 4"}}) {
        CAPTURE(layout);
        write_tiles("tile_size = Vector2i(64, 32)\n" + layout);
        CHECK(army_of(level(layer("Ground", "00000") +
                            node("Hero", R"(type="Marker2D" parent=".")",
                                 "position = Vector2(" + pixel + ")"))) == "Hero 1,0 blue default");
    }
}

TEST_CASE_FIXTURE(GodotGame,
                  "a board is cropped from its scenery as the game's grid or the mapping says") {
    folder.write("data.tres",
                 "[gd_resource type=\"Resource\"]\n[resource]\nsize = Vector2i(2, 1)\n");
    const std::string nodes =
        layer("Ground", "0101") + holder("Node2D", "grid = ExtResource(\"d\")");
    CHECK(cost_rows(level(nodes)) == "1 3");
    CHECK(cost_rows(level(nodes, {.crop = io::Crop{{9, 9}, {1, 0}}})) == "3 1 3");
    CHECK(holds(refusal_of([&] { level(nodes, {.crop = io::Crop{{9, 9}, {8, 8}}}); }),
                "the crop misses"));
    folder.write("data.tres",
                 "[gd_resource type=\"Resource\"]\n[resource]\nsize = Vector2i(2, 2)\n");
    CHECK(cost_rows(level(nodes)) == "1 3 / - -");
    CHECK(cost_rows(level(nodes, {.empty = io::EmptyCells::floor})) == "1 3 / 1 1");
}

TEST_CASE("a Godot 3 TileMap is read, with its names, shapes, layout and units") {
    const std::string scene = contents_of(import_fixture("godot/third_edition.tscn"));
    const io::LoadedMap loaded = imported("a.tscn", scene);
    CHECK(loaded.map.scenario.board.bounds() == CellRect{{-1, -1}, 3, 2});
    CHECK(cost_rows(loaded) == "1 - - / - 1 #");
    CHECK(terrain_name_at(loaded, {0, 0}) == "water"); // It is flipped.
    CHECK(army_of(loaded) == "Enemy -1,-1 red default 4");
    const auto with = [&](const std::string& entry) {
        return with_replaced(scene, "format = 1", entry + "\nformat = 1");
    };
    CHECK(imported("a.tscn", with("cell_half_offset = 1")).map.scenario.board.grid ==
          Grid::hex_odd_q);
    CHECK(holds(refusal_of("a.tscn", with("mode = 2")), "Custom mode"));
}

TEST_CASE("Unity, Wesnoth, Godot 3D and Tiled worlds are refused by name") {
    CHECK(holds(refusal_of("a.unity", "%YAML 1.1"), "a Unity file"));
    CHECK(holds(refusal_of("a.map", "Gg, Gg\nGg, 1 Kh\n"), "a Wesnoth map"));
    CHECK(holds(refusal_of("a.world", R"({"maps": []})"), "a Tiled world"));
    for (const std::string type : {"GridMap", "Node3D"}) {
        CHECK(holds(refusal_of("a.tscn", "[gd_scene]\n[node name=\"A\" type=\"" + type + "\"]"),
                    "3D scene, and neither a GridMap"));
    }
}

} // namespace rangelab::test
