#include "godot/godot_placement.hpp"

#include <algorithm>
#include <cmath>

namespace rangelab::importers {

GodotPlacement placed_under(GodotPlacement parent, const GodotNode& node) {
    const auto number = [&](std::string_view key) { return to_number(node[key].text).value_or(0); };
    // Position, visibility and z pass only from one canvas item to the next.
    const bool is_canvas = node.type == "CanvasLayer";
    if (node.type == "Node" || is_canvas) {
        parent = {.parallax = parent.parallax, .on_screen = parent.on_screen};
    }
    const GodotPlacement frame = node["top_level"].text == "true" ? GodotPlacement{} : parent;
    const auto turned = [&](Point local) {
        const Point world = frame.to_world(local);
        return Point{world.x - frame.origin.x, world.y - frame.origin.y};
    };
    const double rotation = number("rotation");
    const double skewed = rotation + number("skew");
    const Point scale = pair_of(node, "scale", {1, 1});
    // A `Control` keeps its place in its offsets, which Godot 3 calls margins.
    const Point corner{number("offset_left") + number("margin_left"),
                       number("offset_top") + number("margin_top")};
    const auto z_index = static_cast<std::int64_t>(std::clamp(number("z_index"), -4096.0, 4096.0));
    return {turned({std::cos(rotation) * scale.x, std::sin(rotation) * scale.x}),
            turned({-std::sin(skewed) * scale.y, std::cos(skewed) * scale.y}),
            frame.to_world(pair_of(node, is_canvas ? "offset" : "position", corner)),
            parent.visible && node["visible"].text != "false",
            parent.parallax || node.type.starts_with("Parallax"),
            is_canvas ? node["follow_viewport_enabled"].text != "true" : parent.on_screen,
            z_index + (node["z_as_relative"].text == "false" ? 0 : frame.z_index)};
}

Point GodotPlacement::to_world(Point local) const {
    return {origin.x + x_axis.x * local.x + y_axis.x * local.y,
            origin.y + x_axis.y * local.x + y_axis.y * local.y};
}

Point GodotPlacement::to_local(Point world) const {
    const double area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    const Point gap{world.x - origin.x, world.y - origin.y};
    return {(gap.x * y_axis.y - gap.y * y_axis.x) / area,
            (gap.y * x_axis.x - gap.x * x_axis.y) / area};
}

std::map<std::string, GodotPlacement> place_nodes(const std::vector<GodotNode>& nodes) {
    std::map<std::string, GodotPlacement> placements;
    for (const GodotNode& node : nodes) {
        const GodotPlacement parent = placements[parent_path_of(node.path)];
        placements[node.path] = placed_under(parent, node);
    }
    return placements;
}

Point pair_of(const GodotNode& node, std::string_view key, Point otherwise) {
    const GodotValue value = node[key];
    if (!value.text.starts_with("Vector2")) { // 3D nodes have some of the same keys.
        return otherwise;
    }
    const std::vector<double> pair = value.file->numbers(value.text, 2);
    return {pair[0], pair[1]};
}

} // namespace rangelab::importers
