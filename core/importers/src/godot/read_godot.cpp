#include "godot/godot_placement.hpp"
#include "godot/godot_tileset.hpp"
#include "readers.hpp"
#include "support/binary.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rangelab::importers {
namespace {

/// x, y, source, atlas x, atlas y and alternative, in 16 bits each.
constexpr std::size_t cell_record_size = 12;

/// The numbers of a packed array, as the bytes that they are in memory.
template <class Element> std::string packed_bytes(std::string_view value) {
    const std::string_view list = godot_arguments(value);
    if (list.starts_with('"')) {
        return base::from_base64(godot_string(list));
    }
    std::string bytes;
    base::for_each_part(list, ", \t\r\n", [&](std::string_view part) {
        const std::optional<std::int64_t> number = to_integer(part);
        using Unsigned = std::make_unsigned_t<Element>;
        if (!number || *number < std::numeric_limits<Element>::min() ||
            *number > std::numeric_limits<Unsigned>::max()) {
            throw Error{detail::in_quotes(codec::as_utf8(part)) +
                        " does not belong in a layer's cells"};
        }
        append_little_endian(bytes, static_cast<Unsigned>(*number));
    });
    return bytes;
}

std::string cell_records(GodotValue data, bool is_versioned) {
    try {
        std::string bytes = is_versioned ? packed_bytes<std::uint8_t>(data.text)
                                         : packed_bytes<std::int32_t>(data.text);
        if (is_versioned && bytes.size() >= 2) {
            if (const auto version = read_little_endian<std::uint16_t>(bytes, 0); version != 0) {
                throw Error{fmt::format("the cells are in format {}; only 0 is known", version)};
            }
            bytes.erase(0, 2);
        }
        if (bytes.size() % cell_record_size != 0) {
            throw Error{"the layer's data ends in the middle of a cell"};
        }
        return bytes;
    } catch (const Error& error) {
        data.file->fail(data.text, error.what());
    }
}

/// A layer that has cells, before it is lined up with the others.
struct GodotLayer {
    SourceLayer layer;
    GodotPlacement placement;
    std::size_t cell_count = 0;
    const GodotTileSet* tileset = nullptr;
};

class GodotSceneReader {
public:
    GodotSceneReader(std::string_view text, SourceBuilder& builder)
        : builder_{&builder}, project_{text, builder} {}

    void read() {
        if (project_.scene().sections()[0].tag != "gd_scene") {
            builder_->fail("this is a Godot resource; open a scene that uses it");
        }
        const std::vector<GodotNode> nodes = flatten_scene(project_, *builder_);
        const std::map<std::string, GodotPlacement> placements = place_nodes(nodes);
        for (const GodotNode& node : nodes) {
            read_node(node, placements.at(node.path));
        }
        if (layers_.empty() && !builder_->source().carried) {
            const std::vector<std::string>& warnings = builder_->source().warnings;
            builder_->fail("the scene has no TileMapLayer or TileMap with any tiles painted" +
                           (warnings.empty() ? "" : "; " + warnings.front()));
        }
        const auto main = std::ranges::max_element(layers_, {}, [](const GodotLayer& each) {
            return std::tuple{!each.placement.parallax, each.layer.visible, each.cell_count};
        });
        for (GodotLayer& each : layers_) {
            if (&each != &*main) {
                line_up(each, *main);
            }
            builder_->add_layer(std::move(each.layer));
        }
    }

private:
    void read_node(const GodotNode& node, const GodotPlacement& placement) {
        if (const GodotValue carried = node["metadata/rangelab"];
            carried.file == &project_.scene()) {
            builder_->carry(godot_string(carried.text));
        }
        const std::string name = node.path == "." ? node.name : node.path;
        if (const GodotValue data = node["tile_map_data"]; !data.text.empty()) {
            const bool visible = placement.visible && node["enabled"].text != "false";
            read_layer(node, {{.name = name, .visible = visible}, placement},
                       cell_records(data, true));
        }
        std::map<std::int64_t, GodotValue> numbered;
        for (const auto& [key, value] : node.properties) {
            if (key.ends_with("tile_data") && (node.holds_tiles() || node.type.empty())) {
                // An override in an instance that could not be read does not repeat the format.
                if (key == "tile_data" || (node["format"].text != "2" && !node.type.empty())) {
                    value.file->fail(value.text, "this TileMap's cells are in Godot 3's format; "
                                                 "open and save the scene in Godot 4");
                }
                constexpr std::size_t start = std::string_view{"layer_"}.size();
                numbered[to_integer(key.substr(start, key.find('/') - start)).value_or(0)] = value;
            }
        }
        for (const auto& [number, data] : numbered) {
            const std::string key = fmt::format("layer_{}", number);
            const std::string own_name = godot_string(node[key + "/name"].text);
            const SourceLayer layer{
                .name = fmt::format("{}/{}", name, own_name.empty() ? key : own_name),
                .visible = placement.visible && node[key + "/enabled"].text != "false"};
            read_layer(node, {layer, placement}, cell_records(data, false));
        }
    }

    void read_layer(const GodotNode& node, GodotLayer found, std::string_view records) {
        found.cell_count = records.size() / cell_record_size;
        if (found.cell_count == 0) {
            return;
        }
        builder_->expect_layer(layers_.size());
        builder_->expect_cells(found.cell_count);
        try {
            GodotTileSet* tileset = tileset_of(node, found.layer.name);
            found.tileset = tileset;
            found.layer.grid = tileset != nullptr ? tileset->grid() : Grid::square4;
            place_records(records, tileset, found.layer);
        } catch (const Error& error) { // It matters only if the layer turns out to count.
            found.layer.refusal = error.what();
            found.layer.runs.clear();
            found.layer.tile_count = found.cell_count;
        }
        layers_.push_back(std::move(found));
    }

    void place_records(std::string_view records, GodotTileSet* tileset, SourceLayer& layer) {
        constexpr std::uint16_t no_source = 0xFFFF;
        constexpr std::uint16_t without_transform = 0x8FFF;
        for (std::size_t start = 0; start < records.size(); start += cell_record_size) {
            const auto field = [&](std::size_t index) {
                return read_little_endian<std::uint16_t>(records, start + 2 * index);
            };
            const Cell cell{static_cast<std::int16_t>(field(0)),
                            static_cast<std::int16_t>(field(1))};
            const GodotTileId id{field(2), field(3), field(4),
                                 static_cast<std::uint16_t>(field(5) & without_transform)};
            if (id.source != no_source) {
                place_tile(layer, cell, tileset != nullptr ? tileset->kind_of(id) : bare_kind(id));
            }
        }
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
        return &tilesets_.try_emplace(resource.section, resource, project_, *builder_)
                    .first->second;
    }

    /// Moves a layer that lies whole cells away, and marks one that cannot be made to fit.
    void line_up(GodotLayer& each, const GodotLayer& main) {
        if (each.tileset == nullptr || main.tileset == nullptr) {
            return;
        }
        const Point size = main.tileset->tile_size();
        const std::optional<Point> pixels = offset_between(main.placement, each.placement);
        SourceLayer& layer = each.layer;
        if (each.placement.parallax != main.placement.parallax) {
            layer.misfit = "scrolls with parallax";
        } else if (!pixels) {
            layer.misfit = "is scaled or turned against the main layer";
        } else if (each.tileset->tile_size().x != size.x || each.tileset->tile_size().y != size.y) {
            layer.misfit = "has cells of another size than the main layer";
        } else if (std::hypot(pixels->x, pixels->y) > 0.01) {
            shift_layer(layer, {pixels->x / size.x, pixels->y / size.y},
                        main.tileset->is_rectangular());
        }
    }

    void shift_layer(SourceLayer& layer, Point cells, bool is_rectangular) {
        const Point whole{std::round(cells.x), std::round(cells.y)};
        const double reach = std::max(std::abs(cells.x), std::abs(cells.y));
        if (is_rectangular && std::hypot(cells.x - whole.x, cells.y - whole.y) < 0.01 &&
            reach <= limits::coordinate) {
            const Cell shift{static_cast<std::int32_t>(whole.x),
                             static_cast<std::int32_t>(whole.y)};
            for (TileRun& run : layer.runs) {
                run.first = {run.first.x + shift.x, run.first.y + shift.y};
            }
            builder_->warn(fmt::format("the layer {} lies {} cells from the main layer, and its "
                                       "tiles are moved by as much",
                                       detail::in_quotes(layer.name), to_string(shift)));
        } else if (reach <= 1) {
            builder_->warn(
                fmt::format("the layer {} is drawn a little off the grid; its tiles keep "
                            "their own cells",
                            detail::in_quotes(layer.name)));
        } else {
            layer.misfit = "is moved off the main layer's grid";
        }
    }

    SourceBuilder* builder_;
    GodotProject project_;
    std::map<const GodotSection*, GodotTileSet> tilesets_;
    std::map<GodotTileId, KindIndex> bare_kinds_;
    std::vector<GodotLayer> layers_;
};

} // namespace

void read_godot_scene(std::string_view text, SourceBuilder& builder) {
    GodotSceneReader{text, builder}.read();
}

} // namespace rangelab::importers
