#include "godot/godot_scenery.hpp"

#include "godot/godot_sprites.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace rangelab::importers {
namespace {

Pixel modulated(Pixel tint, GodotValue color) {
    if (!color.text.starts_with("Color")) {
        return tint;
    }
    const std::vector<double> rgba = color.file->numbers(color.text, 4);
    return multiplied(tint, {rgba[0], rgba[1], rgba[2], rgba[3]});
}

/// What a node passes down to its children.
struct GodotDrawing {
    GodotPlacement placement{};
    Pixel tint = no_tint;
    FigureId figure = FigureId::none;
    bool is_figure_hidden = false; ///< As a whole, which does not keep it from showing as a unit.
    GodotValue skin{};
    std::size_t sorter = 0; ///< Nodes that share one other than 0 are drawn in the order of y.
};

/// `prefix` names one of the node's layers, or is empty for the node itself.
bool sorts_by_y(const GodotNode& node, const std::string& prefix) {
    return node[prefix + "y_sort_enabled"].text == "true" || node["cell_y_sort"].text == "true" ||
           node.type == "YSort";
}

/// Godot 3 places a tile by a corner of its cell, unless it is told to centre it.
Point godot_3_offset(const GodotNode& node, const GodotLattice& lattice, Point size) {
    const std::string_view origin = node["cell_tile_origin"].text;
    const bool is_compatible = node["compatibility_mode"].text == "true";
    if (node["centered_textures"].text == "true" || (is_compatible && origin == "1")) {
        return {};
    }
    const Point offset{(size.x - lattice.tile.x) / 2, (size.y - lattice.tile.y) / 2};
    return {offset.x, is_compatible && origin == "2" ? -offset.y : offset.y};
}

class GodotSceneryReader {
public:
    GodotSceneryReader(const GodotReading& reading, GodotProject& project, SceneryBuilder& scenery)
        : reading_{&reading}, project_{&project}, scenery_{&scenery} {}

    void read(const std::vector<GodotNode>& nodes) {
        const GodotLattice& lattice = reading_->main.lattice;
        scenery_->lay_out(lattice.grid, [&](Point cells) { return lattice.to_pixels(cells); });
        read_nodes(nodes, {}, true);
        for (auto& [depth, each] : layers_) {
            for (const auto& [y, piece] : each.pieces) {
                scenery_->add_piece(each.layer, piece);
            }
            scenery_->add_layer(std::move(each.layer));
        }
    }

private:
    /// Of a layer or a sorting node in the tree, and then among what lies under such a node.
    using Order = std::pair<std::size_t, std::size_t>;
    static constexpr std::size_t in_front = std::numeric_limits<std::size_t>::max();

    struct Gathered {
        SceneryLayer layer;
        std::multimap<double, SceneryPiece> pieces; ///< By y, if they are sorted.
    };

    /// Each node lies under the one whose path is its parent's, or else under `root`.
    void read_nodes(std::span<const GodotNode> nodes, const GodotDrawing& root, bool is_level) {
        std::map<std::string, GodotDrawing> drawings;
        for (const GodotNode& node : nodes) {
            scenery_->expect_part();
            const auto parent = drawings.find(parent_path_of(node.path));
            GodotDrawing own = under(parent == drawings.end() ? root : parent->second, node);
            if (const auto figure = reading_->figures.find(node.path);
                is_level && figure != reading_->figures.end()) {
                own.figure = figure->second;
                own.is_figure_hidden = !std::exchange(own.placement.visible, true);
                own.skin = skin_of(node);
            }
            drawings[node.path] = own;
            const GodotPlacement& main = reading_->main.placement;
            if (own.placement.visible && own.placement.on_screen == main.on_screen &&
                own.placement.parallax == main.parallax) {
                draw(node, own);
            }
            if (node.parts && own.placement.visible) {
                read_nodes(std::span{*node.parts}.subspan(1), own, false);
            }
        }
    }

    GodotDrawing under(GodotDrawing drawing, const GodotNode& node) {
        drawing.placement = placed_under(drawing.placement, node);
        drawing.tint = modulated(drawing.tint, node["modulate"]);
        if (drawing.sorter == 0 && sorts_by_y(node, "")) {
            drawing.sorter = ++order_;
        }
        return drawing;
    }

    void draw(const GodotNode& node, const GodotDrawing& drawing) {
        const Pixel tint = modulated(drawing.tint, node["self_modulate"]);
        const auto in_main = [&](Point local) {
            return reading_->main.placement.to_local(drawing.placement.to_world(local));
        };
        for (auto [each, end] = reading_->tiles.equal_range(&node); each != end; ++each) {
            const GodotTiles& tiles = each->second;
            // One that does not sort its own tiles lies behind all that is sorted beside it.
            const Order order = drawing.sorter == 0              ? Order{++order_, 0}
                                : sorts_by_y(node, tiles.prefix) ? Order{drawing.sorter, in_front}
                                                                 : Order{drawing.sorter, ++order_};
            draw_tiles(tiles, order,
                       tiles.prefix.empty() ? tint
                                            : modulated(tint, node[tiles.prefix + "modulate"]),
                       in_main);
        }
        if (std::optional<Decal> decal = sprite_decal(node, drawing.skin, *project_, *scenery_)) {
            decal->tint = tint;
            const bool is_sorted = drawing.sorter != 0 && !std::isnan(drawing.placement.origin.y);
            const Order order{is_sorted ? drawing.sorter : order_, in_front};
            layers_[{drawing.placement.z_index, order}].pieces.emplace(
                is_sorted ? drawing.placement.origin.y : std::numeric_limits<double>::infinity(),
                SceneryPiece{mapped(*decal, in_main), drawing.figure, !drawing.is_figure_hidden});
        }
    }

    void draw_tiles(const GodotTiles& tiles, Order order, Pixel tint,
                    const std::function<Point(Point)>& in_main) {
        struct Known {
            SceneryLayer* layer = nullptr; ///< Null if it is not drawn.
            Decal decal{};
        };
        const Point origin = in_main({});
        std::map<std::pair<GodotTileId, Flips>, Known> known;
        for (const GodotCell& cell : tiles.cells) {
            const auto [entry, is_new] = known.try_emplace({cell.tile, cell.flips});
            if (const auto look = is_new ? tiles.tileset->look_of(cell.tile) : std::nullopt) {
                entry->second = {&layers_[{tiles.z_index + look->z_index, order}].layer,
                                 moved(mapped(tile_decal(tiles, *look, cell.flips, tint), in_main),
                                       {-origin.x, -origin.y})};
            }
            if (entry->second.layer != nullptr) {
                const Point centre = detail::centre_of(tiles.lattice.grid, cell.at);
                scenery_->add_tile(*entry->second.layer, entry->second.decal,
                                   in_main(tiles.lattice.to_pixels(centre)), tiles.lift);
            }
        }
    }

    /// Placed from the centre of its cell.
    Decal tile_decal(const GodotTiles& tiles, const GodotTileLook& look, Flips flips, Pixel tint) {
        const Point size = scenery_->size_of(look.image);
        const Decal own = flipped(centred_decal(scenery_->picture_of(look.image), size,
                                                multiplied(tint, {1, 1, 1, look.opacity})),
                                  look.flips);
        const Decal decal = flipped(moved(own, look.offset), flips);
        return (*tiles.node)["tile_data"].text.empty()
                   ? decal
                   : moved(decal, godot_3_offset(*tiles.node, tiles.lattice,
                                                 flips.transposed ? Point{size.y, size.x} : size));
    }

    const GodotReading* reading_;
    GodotProject* project_;
    SceneryBuilder* scenery_;
    std::size_t order_ =
        0; ///< Counts the layers of tiles and the nodes that sort, as they are met.
    std::map<std::pair<std::int64_t, Order>, Gathered> layers_; ///< By z and order.
};

} // namespace

void read_godot_scenery(const std::vector<GodotNode>& nodes, const GodotReading& reading,
                        GodotProject& project, SceneryBuilder& scenery) {
    GodotSceneryReader{reading, project, scenery}.read(nodes);
}

} // namespace rangelab::importers
