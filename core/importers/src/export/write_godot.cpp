#include "export/writers.hpp"
#include "godot/godot_text.hpp"
#include "support/binary.hpp"
#include "support/source_builder.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/error.hpp>

#include <fmt/core.h>

#include <utility>

namespace rangelab::importers {
namespace {

Cell atlas_cell(std::size_t position, const TileSheet& sheet) {
    const auto index = static_cast<std::int32_t>(position);
    return {index % sheet.columns, index / sheet.columns};
}

std::string atlas_entries(const Board& board, const TileSheet& sheet) {
    std::string text;
    for (std::size_t i = 0; i < board.terrains.size(); ++i) {
        const Terrain& terrain = board.terrains[i];
        const Cell cell = atlas_cell(i, sheet);
        const std::string tile = fmt::format("{}:{}/0", cell.x, cell.y);
        text += tile + " = 0\n";
        if (terrain.cost.is_finite()) {
            const std::string cost = to_string(terrain.cost);
            text += fmt::format("{0}/custom_data_0 = true\n{0}/custom_data_1 = {1}{2}\n", tile,
                                cost, cost.find('.') == std::string::npos ? ".0" : "");
        }
        text += fmt::format("{}/custom_data_2 = {}\n", tile,
                            godot_quoted(shown_name(terrain.id.text())));
    }
    return text;
}

std::string layout_entries(Grid grid) {
    if (!is_hex(grid)) {
        return "";
    }
    const bool shifts_even = grid == Grid::hex_even_r || grid == Grid::hex_even_q;
    return fmt::format("tile_shape = 3\n{}{}", shifts_even ? "tile_layout = 1\n" : "",
                       detail::shifts_rows(grid) ? "" : "tile_offset_axis = 1\n");
}

std::string tile_map_data(const Board& board, const TileSheet& sheet) {
    std::string bytes(2, '\0'); // The format's version.
    for (const Cell cell : board.bounds()) {
        if (board.terrain_at(cell) == nullptr) {
            continue;
        }
        if (!std::in_range<std::int16_t>(cell.x) || !std::in_range<std::int16_t>(cell.y)) {
            throw Error{fmt::format("Godot's cells run from -32768 to 32767, and {} is beyond them",
                                    to_string(cell))};
        }
        const Cell atlas = atlas_cell(position_of(board.tiles.terrain(cell)), sheet);
        for (const std::int32_t field : {cell.x, cell.y, 0, atlas.x, atlas.y, 0}) {
            append_little_endian(bytes, static_cast<std::uint16_t>(field));
        }
    }
    return base::to_base64(bytes);
}

} // namespace

std::string write_godot_scene(const io::Map& map, const TileSheet& sheet) {
    const Board& board = map.scenario.board;
    return fmt::format(R"([gd_scene load_steps=4 format=4]

[ext_resource type="Texture2D" path={image} id="1_tiles"]

[sub_resource type="TileSetAtlasSource" id="TileSetAtlasSource_tiles"]
texture = ExtResource("1_tiles")
texture_region_size = Vector2i({width}, {height})
{tiles}
[sub_resource type="TileSet" id="TileSet_terrains"]
{layout}tile_size = Vector2i({width}, {height})
custom_data_layer_0/name = "walkable"
custom_data_layer_0/type = 1
custom_data_layer_1/name = "move_cost"
custom_data_layer_1/type = 3
custom_data_layer_2/name = "terrain"
custom_data_layer_2/type = 4
sources/0 = SubResource("TileSetAtlasSource_tiles")

[node name="Ground" type="TileMapLayer"]
tile_map_data = PackedByteArray("{cells}")
tile_set = SubResource("TileSet_terrains")
metadata/{key} = {carried}
)",
                       fmt::arg("image", godot_quoted(sheet.file_name)),
                       fmt::arg("width", sheet.tile_width), fmt::arg("height", sheet.tile_height),
                       fmt::arg("tiles", atlas_entries(board, sheet)),
                       fmt::arg("layout", layout_entries(board.grid)),
                       fmt::arg("cells", tile_map_data(board, sheet)), fmt::arg("key", carried_key),
                       fmt::arg("carried", godot_quoted(carried_text(map))));
}

} // namespace rangelab::importers
