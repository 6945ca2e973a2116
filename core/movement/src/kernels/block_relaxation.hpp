#pragma once

#include "planes/plane.hpp"

namespace rangelab::detail {

/// What relaxing a block leaves to be done: the most points at a cell that has yet to spread them,
/// in the block itself and in each of its neighbours, or 0 for none.
struct BlockOutcome {
    bool declined = false; ///< It met an irregular cell, or there are no vector instructions.
    Quanta here = 0;
    Quanta left = 0;
    Quanta right = 0;
    Quanta above = 0;
    Quanta below = 0;
};

/// Spreads points through one block of a `square4` plane until nothing changes, then takes the
/// steps out of it. It works in bytes, so only down to 255 below `most_waiting`. `first` is the
/// block's top-left slot.
BlockOutcome relax_block(const Plane& plane, Quanta* points_left, Slot first, Quanta most_waiting);

} // namespace rangelab::detail
