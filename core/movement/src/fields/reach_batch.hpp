#pragma once

#include <rangelab/movement/range_field.hpp>

namespace rangelab::detail {

/// Room for a batch of cells. Clearing it would take as long as a small query, so it is left bare.
union ReachBatch {
    static constexpr std::size_t capacity = 256;

    ReachBatch() {}

    void put(std::size_t position, Cell cell, Reach reach) { cells[position] = {cell, reach}; }
    std::span<const ReachedCell> first(std::size_t count) const { return {cells, count}; }

    ReachedCell cells[capacity];
};

} // namespace rangelab::detail
