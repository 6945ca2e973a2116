#pragma once

#include "tiled/tiled_node.hpp"

#include <functional>

namespace rangelab::importers {

/// A tile layer's cells, or those of one of its chunks.
struct TiledBlock {
    const TiledNode* node = nullptr;
    CellRect area{};

    /// Each cell's tile with its flips, row by row. Throws an `Error` with the line for bad data.
    std::vector<std::uint32_t> decode(const std::string& layer_name) const;
};

/// `declared` is the size of the map; empty if that is infinite.
void for_each_block(const TiledNode& layer, CellRect declared,
                    const std::function<void(const TiledBlock&)>& visit);

} // namespace rangelab::importers
