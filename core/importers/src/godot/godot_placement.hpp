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
};

/// By node path.
std::map<std::string, GodotPlacement> place_nodes(const std::vector<GodotNode>& nodes);

/// How far `layer` lies from `main`, in the pixels of `main`; nothing if it is also scaled or
/// turned against it.
std::optional<Point> offset_between(const GodotPlacement& main, const GodotPlacement& layer);

} // namespace rangelab::importers
