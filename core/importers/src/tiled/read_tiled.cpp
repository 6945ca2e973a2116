#include "readers.hpp"
#include "support/placement.hpp"
#include "tiled/tiled_cells.hpp"
#include "tiled/tiled_scenery.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

TiledGeometry geometry_of(const TiledNode& map) {
    constexpr std::int64_t largest_tile = 1 << 20;
    TiledGeometry geometry;
    geometry.tile = {static_cast<double>(map.integer("tilewidth", 1, largest_tile, 1)),
                     static_cast<double>(map.integer("tileheight", 1, largest_tile, 1))};
    const std::string orientation = map.attribute("orientation").value_or("orthogonal");
    if (orientation == "hexagonal") {
        const std::string axis = map.attribute("staggeraxis").value_or("y");
        const std::string index = map.attribute("staggerindex").value_or("odd");
        if (!is_one_of(axis, {"x", "y"}) || !is_one_of(index, {"odd", "even"})) {
            map.fail("staggeraxis should be x or y, and staggerindex odd or even");
        }
        geometry.grid = detail::parse<Grid>("hex-" + index + (axis == "y" ? "-r" : "-q"));
        geometry.hex_side = static_cast<double>(map.integer("hexsidelength", 0, largest_tile, 0));
    } else if (orientation == "staggered") {
        map.fail(
            "the \"staggered\" isometric layout cannot be represented: a cell's neighbours are "
            "not those of a square or hex grid in the same coordinates");
    } else if (!is_one_of(orientation, {"orthogonal", "isometric", "oblique"})) {
        map.fail(fmt::format("the orientation {} cannot be represented",
                             detail::in_quotes(orientation)));
    }
    geometry.isometric = orientation == "isometric";
    if (orientation == "oblique") {
        geometry.skew = {map.number("skewx", 0), map.number("skewy", 0)};
    }
    return geometry;
}

class TiledMapReader {
public:
    TiledMapReader(const TiledNode& map, SourceBuilder& builder)
        : builder_{&builder}, geometry_{geometry_of(map)}, project_{builder},
          tilesets_{map, builder.source().file, project_, builder},
          objects_{geometry_, tilesets_, project_, builder} {
        SourceMap& source = builder.source();
        source.grid = geometry_.grid;
        source.properties = project_.completed(map.properties(), map.text("class"));
        if (!map.flag("infinite", false)) {
            source.bounds = {
                {0, 0},
                static_cast<std::int32_t>(map.integer("width", 1, limits::board_side)),
                static_cast<std::int32_t>(map.integer("height", 1, limits::board_side))};
        }
    }

    void read(const TiledNode& map) {
        read_layers(map, {});
        const auto main = std::ranges::max_element(layers_, {}, [](const HeldLayer& each) {
            return std::tuple{each.layer.tile_count > 0, each.layer.misfit.empty(),
                              each.layer.visible, each.layer.tile_count};
        });
        const Point shared =
            main != layers_.end() && main->layer.tile_count > 0 ? main->offset : Point{};
        std::set<double> lifts;
        for (HeldLayer& each : layers_) {
            each.offset = {each.offset.x - shared.x, each.offset.y - shared.y};
            if (each.layer.tile_count > 0 && each.layer.misfit.empty()) {
                place_tiles(each);
                lifts.insert(each.layer.lift);
            }
        }
        for (HeldLayer& each : layers_) {
            // Objects that are raised with a layer of tiles stand on that layer's cells.
            const bool is_raised = each.offset.x == 0 && lifts.contains(-each.offset.y);
            for (const TiledNode::Pointer& object : each.node->children("object")) {
                each.layer.objects.push_back(objects_.read(
                    *object, is_raised ? Point{} : each.offset, each.node->text("name")));
            }
            builder_->add_layer(std::move(each.layer));
        }
        read_scenery(*builder_, [&](SceneryBuilder& scenery) {
            read_tiled_scenery(map, {geometry_, shared, builder_->source(), tilesets_, objects_},
                               scenery);
        });
    }

private:
    /// A layer before it is lined up with the main one.
    struct HeldLayer {
        SourceLayer layer;
        TiledNode::Pointer node;
        Point offset; ///< On the screen, in pixels.
    };

    /// What a group passes down to the layers in it.
    struct Inherited {
        std::string prefix{};
        bool visible = true;
        bool parallax = false;
        Point offset{};
        int depth = 0;
    };

    void read_layers(const TiledNode& parent, const Inherited& above) {
        if (above.depth > tiled_depth_limit) {
            parent.fail(fmt::format("groups nest more than {} deep", tiled_depth_limit));
        }
        for (TiledNode::Pointer& node : parent.children("layer")) {
            const std::string name = above.prefix + node->text("name");
            const Inherited own{name + '/',
                                above.visible && node->flag("visible", true),
                                above.parallax || node->number("parallaxx", 1) != 1 ||
                                    node->number("parallaxy", 1) != 1,
                                {above.offset.x + node->number("offsetx", 0),
                                 above.offset.y + node->number("offsety", 0)},
                                above.depth + 1};
            if (node->tag() == "group") {
                read_layers(*node, own);
            } else {
                builder_->expect_layer(layers_.size());
                SourceLayer layer = read_layer(*node, name, own);
                layers_.push_back({std::move(layer), std::move(node), own.offset});
            }
        }
    }

    SourceLayer read_layer(const TiledNode& node, const std::string& name, const Inherited& own) {
        SourceLayer layer{.name = name,
                          .grid = geometry_.grid,
                          .visible = own.visible,
                          .misfit = own.parallax ? "scrolls with parallax" : "",
                          .properties = project_.completed(node.properties(), node.text("class"))};
        if (node.tag() == "layer") {
            for_each_block(node, builder_->source().bounds,
                           [&](const TiledBlock& block) { read_cells(block, layer); });
            count_tiles(layer);
        } else if (node.tag() != "objectgroup") {
            layer.misfit = "has neither tiles nor objects";
        }
        return layer;
    }

    void place_tiles(HeldLayer& each) {
        if (geometry_.isometric && each.offset.x == 0) {
            each.layer.lift = -each.offset.y;
            return;
        }
        const Point centre = geometry_.to_pixels(detail::centre_of(geometry_.grid, {0, 0}));
        const Point shift = geometry_.from_screen(each.offset);
        if (!line_up(each.layer, geometry_.to_cells({centre.x + shift.x, centre.y + shift.y}),
                     *builder_)) {
            builder_->warn(
                fmt::format("the layer {} is drawn {:.0f},{:.0f} pixels off the grid; its "
                            "tiles keep their own cells",
                            detail::in_quotes(each.layer.name), each.offset.x, each.offset.y));
        }
    }

    void read_cells(const TiledBlock& block, SourceLayer& layer) {
        const CellRect area = block.area;
        builder_->expect_cells(area.area());
        const std::vector<std::uint32_t> ids = block.decode(layer.name);
        for (const Cell cell : area) {
            if (const GlobalId id = without_flips(ids[area.index_of(cell)]); id != GlobalId::none) {
                place_tile(layer, cell, tilesets_.kind_of(id));
            }
        }
    }

    SourceBuilder* builder_;
    TiledGeometry geometry_;
    TiledProject project_;
    TiledTilesets tilesets_;
    TiledObjects objects_;
    std::vector<HeldLayer> layers_;
};

} // namespace

void read_tiled_map(std::string_view text, SourceBuilder& builder) {
    const TiledNode::Pointer map = parse_tiled(std::string{text}, builder.source().file);
    if (const std::string tag = map->tag(); tag != "map") {
        builder.fail(is_one_of(tag, {"tileset", "template"})
                         ? fmt::format("this is a Tiled {}; open a map that uses it", tag)
                         : "this is not a Tiled map");
    }
    TiledMapReader{*map, builder}.read(*map);
    Properties& properties = builder.source().properties;
    if (const auto carried = properties.find(carried_key); carried != properties.end()) {
        builder.carry(carried->second.text);
        properties.erase(carried);
    }
}

} // namespace rangelab::importers
