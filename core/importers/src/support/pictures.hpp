#pragma once

#include "support/source_builder.hpp"

namespace rangelab::importers {

/// Gives each kind of tile its thumbnail and average colour. Each image is decoded once; one that
/// is missing, too large or in an unknown format is a warning.
void load_thumbnails(SourceBuilder& builder);

/// Whether the tile's image was found, and shows nothing.
bool is_invisible(const TileKind& kind);

} // namespace rangelab::importers
