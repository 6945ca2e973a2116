#pragma once

#include "render/artwork/artwork.hpp"

namespace rangelab::bench {

enum class Tileset : std::uint8_t { none, upright, isometric };

/// As if the map had been imported: two full layers of 16-pixel tiles, tall ones on a third of the
/// cells, and a picture for every unit. The map must have a source.
std::shared_ptr<const render::Artwork> busy_artwork(const io::Map& map, Tileset tileset);

} // namespace rangelab::bench
