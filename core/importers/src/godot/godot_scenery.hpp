#pragma once

#include "godot/godot_cells.hpp"
#include "godot/godot_objects.hpp"

namespace rangelab::importers {

/// The cells of a layer that is enabled and has a TileSet.
struct GodotTiles {
    const GodotNode* node = nullptr;
    std::string prefix{}; ///< Before the layer's own keys among the node's.
    std::vector<GodotCell> cells{};
    GodotTileSet* tileset = nullptr;
    GodotLattice lattice{};
    std::int64_t z_index = 0;
    double lift = 0; ///< As `SourceLayer::lift`.
};

/// What is known of a scene once its layers and objects are in the source.
struct GodotReading {
    GodotFrame main{};
    std::multimap<const GodotNode*, GodotTiles> tiles{};
    std::map<std::string, FigureId> figures{}; ///< By node path.
};

/// The tiles and sprites that move with the main layer, in the order of z and then of the tree.
void read_godot_scenery(const std::vector<GodotNode>& nodes, const GodotReading& reading,
                        GodotProject& project, SceneryBuilder& scenery);

} // namespace rangelab::importers
