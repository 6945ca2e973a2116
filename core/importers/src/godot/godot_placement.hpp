#pragma once

#include "godot/godot_nodes.hpp"

namespace rangelab::importers {

/// Where a node is drawn, once all its parents have had their say.
struct GodotPlacement {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin{};
    bool visible = true;
    bool parallax = false;
    bool on_screen = false; ///< Under a `CanvasLayer`, which the camera does not move.
    std::int64_t z_index = 0;

    Point to_world(Point local) const;
    /// Not a number if the node is scaled to nothing.
    Point to_local(Point world) const;
};

GodotPlacement placed_under(GodotPlacement parent, const GodotNode& node);
/// By node path.
std::map<std::string, GodotPlacement> place_nodes(const std::vector<GodotNode>& nodes);

/// The value of a `Vector2` or `Vector2i` property.
Point pair_of(const GodotNode& node, std::string_view key, Point otherwise);

} // namespace rangelab::importers
