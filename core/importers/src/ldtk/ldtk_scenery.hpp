#pragma once

#include "ldtk/ldtk_tilesets.hpp"
#include "support/scenery_builder.hpp"

#include <span>

namespace rangelab::importers {

/// What is known of a level once its layers and entities are in the source.
struct LdtkReading {
    JsonValue level;
    std::span<const JsonValue> layers; ///< In the order of the source's.
    LdtkFrame main;
    const SourceMap& source;
    LdtkTilesets& tilesets;
    const std::map<std::string, JsonValue>& entity_definitions; ///< By name.
};

/// The background, the tiles that were placed by hand or by rules, and the entities' tiles.
void read_ldtk_scenery(const LdtkReading& reading, SceneryBuilder& scenery);

} // namespace rangelab::importers
