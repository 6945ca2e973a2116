#pragma once

#include "mapping/tile_meaning.hpp"

namespace rangelab::importers {

/// The terrains that a list of tile meanings comes to.
struct NamedTerrains {
    std::map<TerrainId, TileBehaviour> behaviours;
    std::vector<TerrainId> of_meaning; ///< `void_tile` or `ignored_tile` where there is none.
};

/// Merges tiles of one name and behaviour, whatever the name's letter case unless `exact`, under
/// the commonest spelling. The rest get distinct ids.
NamedTerrains name_terrains(const std::vector<TileMeaning>& meanings, bool exact);

} // namespace rangelab::importers
