#pragma once

#include "godot/godot_lattice.hpp"
#include "godot/godot_placement.hpp"
#include "godot/godot_properties.hpp"

namespace rangelab::importers {

/// The layer of tiles by which everything else in a scene is measured.
struct GodotFrame {
    GodotPlacement placement{};
    GodotLattice lattice{};
};

/// Adds the scenes, bodies, sprites and markers that are placed in a level to the source as
/// objects, and the size of the board if a node's grid resource has one. Returns the objects'
/// figures, by node path.
std::map<std::string, FigureId>
read_placed_nodes(const std::vector<GodotNode>& nodes,
                  const std::map<std::string, GodotPlacement>& placements, const GodotFrame& main,
                  GodotProperties& properties, SourceBuilder& builder);

} // namespace rangelab::importers
