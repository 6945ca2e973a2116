#include "godot/godot_objects.hpp"

#include <rangelab/board/limits.hpp>

#include <algorithm>

namespace rangelab::importers {
namespace {

/// What the engine itself stores on a node, as against what a script or the designer adds.
bool is_engine_key(std::string_view key) {
    return key.starts_with("metadata/_") || key.starts_with("collision_") ||
           key.starts_with("texture") || key.starts_with("region_") || key.starts_with("theme") ||
           is_one_of(key, {"position",
                           "rotation",
                           "scale",
                           "skew",
                           "visible",
                           "top_level",
                           "script",
                           "modulate",
                           "self_modulate",
                           "z_index",
                           "z_as_relative",
                           "y_sort_enabled",
                           "material",
                           "offset",
                           "centered",
                           "flip_h",
                           "flip_v",
                           "frame",
                           "hframes",
                           "vframes",
                           "sprite_frames",
                           "frames",
                           "animation",
                           "autoplay",
                           "curve",
                           "light_mask",
                           "motion_mode",
                           "process_mode",
                           "unique_name_in_owner",
                           "gizmo_extents",
                           "__meta__"});
}

bool is_thing(const GodotNode& node) {
    if (!node.scene.empty()) {
        return !is_gathering(node);
    }
    return node.type.ends_with("Body2D") ||
           is_one_of(node.type, {"Marker2D", "Position2D", "Area2D", "Sprite2D", "Sprite",
                                 "AnimatedSprite2D", "AnimatedSprite"}) ||
           (is_one_of(node.type, {"Node2D", "Path2D"}) && !node["script"].text.empty() &&
            !node["position"].text.empty());
}

/// The nodes that hold a part of the level: tiles, or for a plain node, instances.
std::set<std::string> holders_among(const std::vector<GodotNode>& nodes) {
    std::set<std::string> holders{"."};
    for (const GodotNode& node : nodes) {
        if (node.holds_tiles() || !node["tile_map_data"].text.empty()) {
            for (std::string path = node.path; holders.insert(path).second;) {
                path = parent_path_of(path);
            }
        }
    }
    std::map<std::string, std::size_t> instances_in;
    for (const GodotNode& node : nodes) {
        instances_in[parent_path_of(node.path)] += node.scene.empty() ? 0U : 1U;
    }
    for (const GodotNode& node : nodes) {
        if (node.scene.empty() && node.type == "Node2D" && instances_in[node.path] > 1) {
            holders.insert(node.path);
        }
    }
    return holders;
}

/// The two numbers of a property that holds a `Vector2` or a `Vector2i`.
std::optional<Point> vector_in(const Properties& properties,
                               std::initializer_list<std::string_view> names) {
    for (const auto& [name, property] : properties) {
        if (property.text.starts_with("Vector2") && is_one_of(squeezed(name), names)) {
            const std::vector<std::string_view> parts =
                base::split(godot_arguments(property.text), ",");
            const auto x = parts.size() == 2 ? to_number(parts[0]) : std::nullopt;
            const auto y = parts.size() == 2 ? to_number(parts[1]) : std::nullopt;
            if (x && y) {
                return Point{*x, *y};
            }
        }
    }
    return std::nullopt;
}

SourceObject object_of(const GodotNode& node, Point at, GodotProperties& properties) {
    const std::string stem = node.name.substr(0, node.name.find_last_not_of("0123456789_") + 1);
    SourceObject object{.kind = node.scene.empty() ? stem : node.scene,
                        .name = node.name,
                        .group = parent_path_of(node.path),
                        .at = at,
                        .shape = ObjectShape::sprite};
    for (const auto& [key, value] : node.properties) {
        constexpr std::string_view metadata = "metadata/";
        if (!is_engine_key(key)) {
            properties.add(
                codec::as_utf8(key.substr(key.starts_with(metadata) ? metadata.size() : 0)), value,
                object.properties, 1);
        }
    }
    properties.add_defaults("", node["script"], object.properties);
    const auto cell =
        vector_in(object.properties, {"cell", "gridposition", "gridpos", "startcell"});
    if (cell && node["position"].text.empty()) {
        object.at = {cell->x + 0.5, cell->y + 0.5};
    }
    return object;
}

/// Many games keep the size of the board in a resource, and paint scenery around it.
CellRect board_of(const GodotNode& node, GodotProperties& properties) {
    Properties grid;
    if (const GodotValue value = node["grid"]; !value.text.empty()) {
        properties.add("grid", value, grid);
    }
    const std::optional<Point> size = vector_in(grid, {"gridsize", "gridgridsize"});
    const auto side = [](double cells) {
        return static_cast<std::int32_t>(std::clamp<double>(cells, 0, limits::board_side));
    };
    return size ? CellRect{{0, 0}, side(size->x), side(size->y)} : CellRect{};
}

} // namespace

std::map<std::string, FigureId>
read_placed_nodes(const std::vector<GodotNode>& nodes,
                  const std::map<std::string, GodotPlacement>& placements, const GodotFrame& main,
                  GodotProperties& properties, SourceBuilder& builder) {
    const std::set<std::string> holders = holders_among(nodes);
    SourceLayer placed{.name = "placed nodes", .grid = main.lattice.grid};
    SourceLayer others{.name = "other scenes",
                       .misfit = "holds the scenes that have no place on the board"};
    std::map<std::string, FigureId> figures;
    std::string thing; // The last one's path, and a slash: its parts follow it.
    for (const GodotNode& node : nodes) {
        CellRect& board = builder.source().board;
        board = board.empty() ? board_of(node, properties) : board;
        if (holders.contains(node.path) || !is_thing(node) ||
            (!thing.empty() && node.path.starts_with(thing))) {
            continue;
        }
        thing = node.path + '/';
        const GodotPlacement& placement = placements.at(node.path);
        const bool is_flat =
            node.type.empty() || node.type.ends_with("2D") || node.type.ends_with("Sprite");
        if (is_flat && placement.on_screen == main.placement.on_screen && !placement.parallax) {
            const Point pixels = main.placement.to_local(placement.origin);
            const Point at = main.lattice.to_cells(main.lattice.centre_under(pixels));
            placed.objects.push_back(object_of(node, at, properties));
            placed.objects.back().visible = placement.visible;
            placed.objects.back().figure = figures[node.path] =
                static_cast<FigureId>(placed.objects.size());
        } else if (!node.scene.empty()) {
            others.objects.push_back({.kind = node.scene, .name = node.name});
        }
    }
    for (SourceLayer* layer : {&placed, &others}) {
        if (!layer->objects.empty()) {
            builder.add_layer(std::move(*layer));
        }
    }
    return figures;
}

} // namespace rangelab::importers
