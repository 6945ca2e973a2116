#pragma once

#include "planes/plane.hpp"

#include <optional>

namespace rangelab::detail {

/// The span of points that one relaxation of a block works in: what fits a byte.
inline constexpr Quanta block_span = 255;

/// Spreads points through one block of a `square4` plane until nothing changes, as far as they lie
/// in the `block_span` above `floor`. `first` is the block's top-left slot.
///
/// Returns the fewest points left at any reached cell of the block; none if one of those cells is
/// irregular, or there are no vector instructions.
std::optional<Quanta> relax_block(const Plane& plane, Quanta* points_left, Slot first,
                                  Quanta floor);

} // namespace rangelab::detail
