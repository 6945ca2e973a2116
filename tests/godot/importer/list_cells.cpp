// list-cells FILE: prints, for compare_scenes.gd, what Rangelab reads from a Godot scene, or what
// Godot should find in the export of a map.
#include <rangelab/importers/open_map.hpp>
#include <rangelab/importers/source_map.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>

#include <algorithm>
#include <iostream>
#include <iterator>

namespace rangelab::importers {
namespace {

SourceMap expected_export(const Board& board) {
    SourceMap source;
    for (const Terrain& terrain : board.terrains) {
        const bool is_open = terrain.cost.is_finite();
        source.kinds.push_back(
            {.properties = {{"terrain", {terrain.id.text()}},
                            {"walkable", {is_open ? "true" : "false"}},
                            {"move_cost", {is_open ? to_string(terrain.cost) : "0"}}}});
    }
    SourceLayer ground{.name = "Ground", .grid = board.grid};
    for (const Cell cell : board.bounds()) {
        if (board.terrain_at(cell) != nullptr) {
            ground.runs.push_back({cell, 1, static_cast<KindIndex>(board.tiles.terrain(cell))});
        }
    }
    source.layers.push_back(std::move(ground));
    return source;
}

io::Json tile_listing(const TileKind& kind) {
    io::JsonObject data;
    for (const auto& [name, property] : kind.properties) {
        if (!property.list) {
            data.add(name, property.text);
        }
    }
    return io::JsonObject{}.add("key", kind.key).add("data", data.line()).line();
}

/// The cells that share a side with one cell of each parity.
io::Json neighbour_listing(Grid grid) {
    std::vector<io::Json> entries;
    for (const Cell cell : CellRect{{-1, -1}, 2, 2}) {
        std::vector<Cell> around;
        for (const Cell other : neighbours(grid, cell)) {
            if (share_side(grid, cell, other)) {
                around.push_back(other);
            }
        }
        entries.push_back(io::JsonObject{}.add("at", cell).add("around", around).line());
    }
    return io::json_list(entries);
}

io::Json layer_listing(const SourceLayer& layer) {
    std::vector<io::Json> cells;
    for (const TileRun& run : layer.runs) {
        for (const Cell cell : CellRect{run.first, run.length, 1}) {
            cells.push_back(io::JsonObject{}
                                .add("at", cell)
                                .add("tile", static_cast<std::size_t>(run.kind))
                                .line());
        }
    }
    std::vector<io::Json> nodes;
    nodes.reserve(layer.objects.size());
    for (const SourceObject& object : layer.objects) {
        nodes.push_back(io::JsonObject{}
                            .add("path", object.group + '/' + object.name)
                            .add("at", detail::cell_holding(layer.grid, object.at))
                            .add("visible", object.visible)
                            .line());
    }
    return io::JsonObject{}
        .add("name", layer.name)
        .add("visible", layer.visible)
        .add("misfit", layer.misfit)
        .add("refusal", layer.refusal)
        .add("neighbours", neighbour_listing(layer.grid))
        .add("cells", io::json_list(cells))
        .add("nodes", io::json_list(nodes))
        .line();
}

io::Json listing_of(const std::filesystem::path& file) {
    std::optional<SourceMap> source;
    try {
        source = read_source(file, os::read_file(file, io::largest_file));
    } catch (const Error& error) {
        return io::JsonObject{}.add("refusal", error.what()).line();
    }
    if (!source) {
        source = expected_export(open_map(file).map.scenario.board);
    }
    std::vector<io::Json> tiles;
    std::vector<io::Json> layers;
    std::ranges::transform(source->kinds, std::back_inserter(tiles), tile_listing);
    std::ranges::transform(source->layers, std::back_inserter(layers), layer_listing);
    return io::JsonObject{}
        .add("tiles", io::json_lines(tiles))
        .add("layers", io::json_lines(layers))
        .lines();
}

} // namespace
} // namespace rangelab::importers

int main(int count, char** arguments) try {
    if (count != 2) {
        throw rangelab::Error{"usage: list-cells FILE"};
    }
    std::cout << rangelab::importers::listing_of(arguments[1]).text << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
