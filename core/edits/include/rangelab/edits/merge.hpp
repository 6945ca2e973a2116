#pragma once

#include <rangelab/io/map.hpp>

namespace rangelab::edits {

/// `here` with the changes that its source has made from `base` to `there`, cell by cell and key by
/// key. What both changed takes the source's value; where one side removed what the other changed,
/// or both added it, `here` counts. The warnings name each such case.
///
/// A removed entry stays while something names it, and the board grows void rather than lose what
/// stands on it. Throws `Error` if the changes make no valid map together.
/// O(board area + entries log entries).
io::LoadedMap merge(const io::Map& base, const io::Map& here, const io::Map& there);

} // namespace rangelab::edits
