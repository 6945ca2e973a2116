#include "godot/godot_scenery.hpp"
#include "readers.hpp"
#include "support/placement.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {
namespace {

/// A layer that has cells, before it is lined up with the others.
struct GodotLayer {
    SourceLayer layer;
    GodotPlacement placement;
    std::size_t cell_count = 0;
    std::optional<GodotLattice> lattice{}; ///< None without a TileSet.
    std::optional<GodotTiles> tiles{};     ///< Only if they are to be drawn.
};

bool is_in_3d(const GodotNode& node) {
    return node.type.ends_with("3D") ||
           is_one_of(node.type, {"GridMap", "Spatial", "MeshInstance"});
}

class GodotSceneReader {
public:
    GodotSceneReader(std::string_view text, SourceBuilder& builder)
        : builder_{&builder}, project_{text, builder}, properties_{project_, builder} {}

    void read() {
        if (project_.scene().sections()[0].tag != "gd_scene") {
            builder_->fail("this is a Godot resource; open a scene that uses it");
        }
        const std::vector<GodotNode> nodes = flatten_scene(project_, *builder_);
        const std::map<std::string, GodotPlacement> placements = place_nodes(nodes);
        for (const GodotNode& node : nodes) {
            read_node(node, placements.at(node.path));
        }
        if (layers_.empty()) {
            if (!builder_->source().carried) {
                refuse_empty(nodes);
            }
            return;
        }
        std::ranges::stable_sort(layers_, {},
                                 [](const GodotLayer& each) { return each.placement.z_index; });
        const auto main = std::ranges::max_element(layers_, {}, [](const GodotLayer& each) {
            return std::tuple{each.layer.misfit.empty(), !each.placement.parallax,
                              !each.placement.on_screen, each.layer.visible, each.cell_count};
        });
        GodotReading drawn{{main->placement, main->lattice.value_or(GodotLattice{})}};
        for (GodotLayer& each : layers_) {
            if (&each != &*main && each.layer.misfit.empty()) {
                each.layer.misfit = place_tiles(each, *main);
            }
            if (each.tiles) {
                each.tiles->lift = each.layer.lift;
                drawn.tiles.emplace(each.tiles->node, std::move(*each.tiles));
            }
            builder_->add_layer(std::move(each.layer));
        }
        drawn.figures = read_placed_nodes(nodes, placements, drawn.main, properties_, *builder_);
        read_scenery(*builder_, [&](SceneryBuilder& scenery) {
            read_godot_scenery(nodes, drawn, project_, scenery);
        });
    }

private:
    [[noreturn]] void refuse_empty(const std::vector<GodotNode>& nodes) const {
        if (std::ranges::any_of(nodes, is_in_3d)) {
            builder_->fail("this is a Godot 3D scene, and neither a GridMap nor meshes are read; "
                           "have the game write its cells as JSON (x, z and height for each) or "
                           "as a CSV grid, and open that");
        }
        const std::vector<std::string>& warnings = builder_->source().warnings;
        builder_->fail("the scene has no TileMapLayer or TileMap with any tiles painted" +
                       (warnings.empty() ? "" : "; " + warnings.front()));
    }

    void read_node(const GodotNode& node, const GodotPlacement& placement) {
        if (const GodotValue carried = node["metadata/rangelab"];
            carried.file == &project_.scene()) {
            builder_->carry(godot_string(carried.text));
        }
        const std::string name = node.path == "." ? node.name : node.path;
        if (const GodotValue data = node["tile_map_data"]; !data.text.empty()) {
            read_layer(node, "", {{.name = name}, placement},
                       decode_cells(data, CellFormat::tile_map_layer));
        }
        if (!node.holds_tiles() && !node.type.empty()) {
            return;
        }
        std::map<std::int64_t, GodotValue> numbered;
        for (const auto& [key, value] : node.properties) {
            if (!key.ends_with("tile_data")) {
                continue;
            }
            // An override in an instance that could not be read does not repeat the format.
            const std::string_view format = value.file->is_from_godot_3() ? "1" : "2";
            if ((node["format"].text != format && !node.type.empty()) ||
                (key == "tile_data") != (format == "1")) {
                value.file->fail(value.text,
                                 format == "1" ? "this TileMap's cells are in the format of Godot "
                                                 "3.0; open and save the scene in a later Godot"
                                               : "this TileMap's cells are in Godot 3's format; "
                                                 "open and save the scene in Godot 4");
            }
            if (key == "tile_data") {
                read_layer(node, "", {{.name = name}, placement},
                           decode_cells(value, CellFormat::godot_3));
            } else if (constexpr std::string_view start = "layer_"; key.starts_with(start)) {
                numbered[to_integer(key.substr(start.size(), key.find('/') - start.size()))
                             .value_or(0)] = value;
            }
        }
        for (const auto& [number, data] : numbered) {
            const std::string key = fmt::format("layer_{}", number);
            const std::string own_name = godot_string(node[key + "/name"].text);
            GodotLayer found{
                {.name = fmt::format("{}/{}", name, own_name.empty() ? key : own_name)}, placement};
            found.placement.z_index += std::clamp<std::int64_t>(
                to_integer(node[key + "/z_index"].text).value_or(0), -4096, 4096);
            read_layer(node, key + '/', std::move(found), decode_cells(data, CellFormat::tile_map));
        }
    }

    /// `prefix` stands before the layer's own keys among the node's.
    void read_layer(const GodotNode& node, const std::string& prefix, GodotLayer found,
                    const std::vector<GodotCell>& cells) {
        found.cell_count = cells.size();
        if (cells.empty()) {
            return;
        }
        builder_->expect_layer(layers_.size());
        builder_->expect_cells(found.cell_count);
        SourceLayer& layer = found.layer;
        layer.visible = found.placement.visible;
        layer.misfit = node[prefix + "enabled"].text == "false" ? "is disabled" : "";
        layer.collides = node["collision_enabled"].text != "false";
        try {
            GodotTileSet* tileset = tileset_of(node, layer.name);
            if (!node["tile_data"].text.empty()) {
                found.lattice = godot_3_lattice(node);
            } else if (tileset != nullptr) {
                found.lattice = tileset->lattice();
            }
            layer.grid = found.lattice.value_or(GodotLattice{}).grid;
            for (const GodotCell& cell : cells) {
                place_tile(layer, cell.at,
                           tileset != nullptr ? tileset->kind_of(cell.tile) : bare_kind(cell.tile));
            }
            if (builder_->options().with_scenery && tileset != nullptr && layer.misfit.empty()) {
                found.tiles = {&node,   prefix,         cells,
                               tileset, *found.lattice, found.placement.z_index};
            }
        } catch (const Error& error) { // It matters only if the layer turns out to count.
            layer.refusal = error.what();
            layer.runs.clear();
            layer.tile_count = found.cell_count;
        }
        layers_.push_back(std::move(found));
    }

    KindIndex bare_kind(GodotTileId id) {
        if (!bare_kinds_.contains(id)) {
            bare_kinds_[id] = builder_->add_kind({fmt::format(
                "tile:{}/{}:{}/{}", id.source, id.atlas_x, id.atlas_y, id.alternative)});
        }
        return bare_kinds_[id];
    }

    GodotTileSet* tileset_of(const GodotNode& node, const std::string& layer_name) {
        const GodotValue reference = node["tile_set"];
        if (reference.text.empty() || reference.text == "null") {
            builder_->warn(
                fmt::format("the layer {} has no TileSet; its cells are taken to be square",
                            detail::in_quotes(layer_name)));
            return nullptr;
        }
        const GodotResource resource = project_.resource(reference);
        return &tilesets_.try_emplace(resource.section, resource, project_, properties_, *builder_)
                    .first->second;
    }

    /// Moves a layer that lies whole cells away. Returns why it cannot be made to fit, if so.
    std::string place_tiles(GodotLayer& each, const GodotLayer& main) {
        if (each.placement.on_screen != main.placement.on_screen) {
            return "is drawn on the screen, in a CanvasLayer";
        }
        if (each.placement.parallax != main.placement.parallax) {
            return "scrolls with parallax";
        }
        if (!each.lattice || !main.lattice || each.layer.grid != main.layer.grid) {
            return "";
        }
        const auto in_main = [&](Point pixel) {
            return main.placement.to_local(each.placement.to_world(pixel));
        };
        const Point own = each.lattice->tile;
        const Point size = main.lattice->tile;
        const Point origin = in_main({0, 0});
        const auto spans = [&](Point side, Point wanted) {
            const Point end = in_main(side);
            return std::hypot(end.x - origin.x - wanted.x, end.y - origin.y - wanted.y) <
                   1e-3 * size.x;
        };
        if (!spans({own.x, 0}, {size.x, 0}) || !spans({0, own.y}, {0, size.y}) ||
            each.lattice->diamond != main.lattice->diamond) {
            return spans({size.x, 0}, {size.x, 0}) && spans({0, size.y}, {0, size.y})
                       ? "has cells of another size than the main layer"
                       : "is scaled or turned against the main layer";
        }
        if (main.lattice->diamond != GodotLattice::Diamond::none && std::abs(origin.x) < 0.01) {
            each.layer.lift = std::round(-origin.y);
            return "";
        }
        const Point centre = main.lattice->to_cells(in_main(each.lattice->first_centre()));
        return line_up(each.layer, centre, *builder_) ? "" : "is moved off the main layer's grid";
    }

    SourceBuilder* builder_;
    GodotProject project_;
    GodotProperties properties_;
    std::map<const GodotSection*, GodotTileSet> tilesets_;
    std::map<GodotTileId, KindIndex> bare_kinds_;
    std::vector<GodotLayer> layers_;
};

} // namespace

void read_godot_scene(std::string_view text, SourceBuilder& builder) {
    GodotSceneReader{text, builder}.read();
}

} // namespace rangelab::importers
