#pragma once

#include "support/scenery_builder.hpp"
#include "tiled/tiled_objects.hpp"

namespace rangelab::importers {

/// What is known of a map once its layers and objects are in the source.
struct TiledReading {
    TiledGeometry geometry;
    Point main_offset; ///< The main layer's, on the screen.
    const SourceMap& source;
    TiledTilesets& tilesets;
    TiledObjects& objects;
};

/// Tile layers, tile objects and image layers, as Tiled draws them.
void read_tiled_scenery(const TiledNode& map, const TiledReading& reading, SceneryBuilder& scenery);

} // namespace rangelab::importers
