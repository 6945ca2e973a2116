#pragma once

#include "three_way.hpp"

namespace rangelab::edits {

/// The bounds of `here`, moved as the source's have, and then grown to hold every cell that was
/// painted or raised here.
CellRect merged_bounds(Versions<Board> boards);

/// The tiles within `bounds`, in terms of `terrains`, to which any that they lack are added.
Tiles merged_tiles(Versions<Board> boards, CellRect bounds, std::vector<Terrain>& terrains,
                   ThreeWay& three_way);

} // namespace rangelab::edits
