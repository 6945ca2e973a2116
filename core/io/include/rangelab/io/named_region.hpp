#pragma once

#include <rangelab/board/annotations.hpp>
#include <rangelab/board/cell_set.hpp>
#include <rangelab/board/ids.hpp>

namespace rangelab::io {

using RegionId = Id<struct NamedRegion>;

/// A place that expectations speak of, such as "fort". It has no bearing on movement.
struct NamedRegion {
    static constexpr std::size_t limit = 1000; ///< In a map.

    RegionId id{};
    CellSet cells{};
    Meta meta{};

    friend bool operator==(const NamedRegion&, const NamedRegion&) = default;
};

} // namespace rangelab::io
