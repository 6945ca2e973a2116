#include "godot/godot_placement.hpp"

#include <cmath>

namespace rangelab::importers {
namespace {

Point node_pair(const GodotNode& node, std::string_view key, Point otherwise) {
    const GodotValue value = node[key];
    if (!value.text.starts_with("Vector2")) { // 3D nodes have some of the same keys.
        return otherwise;
    }
    const std::vector<double> pair = value.file->numbers(value.text, 2);
    return {pair[0], pair[1]};
}

GodotPlacement placed_under(const GodotPlacement& parent, const GodotNode& node) {
    // These do not follow their parents.
    const bool starts_afresh = node["top_level"].text == "true" || node.type == "Node";
    const GodotPlacement frame = starts_afresh ? GodotPlacement{} : parent;
    const auto turned = [&](Point local) {
        return Point{frame.x_axis.x * local.x + frame.y_axis.x * local.y,
                     frame.x_axis.y * local.x + frame.y_axis.y * local.y};
    };
    const double rotation = to_number(node["rotation"].text).value_or(0);
    const double skewed = rotation + to_number(node["skew"].text).value_or(0);
    const Point scale = node_pair(node, "scale", {1, 1});
    const Point shift = turned(node_pair(node, "position", {}));
    return {turned({std::cos(rotation) * scale.x, std::sin(rotation) * scale.x}),
            turned({-std::sin(skewed) * scale.y, std::cos(skewed) * scale.y}),
            {frame.origin.x + shift.x, frame.origin.y + shift.y},
            parent.visible && node["visible"].text != "false",
            parent.parallax || node.type.starts_with("Parallax")};
}

} // namespace

std::map<std::string, GodotPlacement> place_nodes(const std::vector<GodotNode>& nodes) {
    std::map<std::string, GodotPlacement> placements;
    for (const GodotNode& node : nodes) {
        const GodotPlacement parent = placements[parent_path_of(node.path)];
        placements[node.path] = placed_under(parent, node);
    }
    return placements;
}

std::optional<Point> offset_between(const GodotPlacement& main, const GodotPlacement& layer) {
    const auto alike = [](Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y) < 1e-3; };
    const double determinant = main.x_axis.x * main.y_axis.y - main.x_axis.y * main.y_axis.x;
    if (!alike(main.x_axis, layer.x_axis) || !alike(main.y_axis, layer.y_axis) ||
        !std::isnormal(determinant)) {
        return std::nullopt;
    }
    const Point gap{layer.origin.x - main.origin.x, layer.origin.y - main.origin.y};
    return Point{(gap.x * main.y_axis.y - gap.y * main.y_axis.x) / determinant,
                 (gap.y * main.x_axis.x - gap.x * main.x_axis.y) / determinant};
}

} // namespace rangelab::importers
