#pragma once

#include "godot/godot_nodes.hpp"
#include "support/scenery_builder.hpp"

namespace rangelab::importers {

/// What a sprite or an animated sprite shows at first, in the node's own pixels; nothing for any
/// other node. `skin` is the texture for a sprite that has none, and may be empty.
std::optional<Decal> sprite_decal(const GodotNode& node, GodotValue skin, GodotProject& project,
                                  SceneryBuilder& scenery);

/// The texture that a unit's script exports, to put on its sprite when the game runs; or empty.
GodotValue skin_of(const GodotNode& unit);

} // namespace rangelab::importers
