#pragma once

#include "render/geometry.hpp"
#include "render/rgba.hpp"

#include <rangelab/importers/source_map.hpp>

namespace rangelab::editor {

/// For a source that has no pictures: a colour for each kind of tile, on its cells of our grid.
struct SourceArt {
    render::WorldBox extent{};
    std::int32_t width = 0;
    std::int32_t height = 0;
    std::vector<render::Rgba> texels{}; ///< Row by row, over `extent`.
};

/// Of the layers that count, over `board`. O(tiles + layers × texels), with at most 640 each way.
SourceArt draw_source_art(const importers::SourceMap& source, const io::ImportMapping& mapping,
                          const Board& board, const std::stop_token& cancel);

/// The tile's own colour, or else one that tells it from the next.
render::Rgba tile_color(const importers::SourceMap& source, importers::KindIndex tile);

} // namespace rangelab::editor
