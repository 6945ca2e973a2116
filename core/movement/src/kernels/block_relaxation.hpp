#pragma once

#include "fields/paged_field.hpp"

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

struct BlockPages {
    Page& here;
    Page& left;
    Page& right;
    Page& above;
    Page& below;
};

inline constexpr Quanta points_in_a_byte = 255;

/// Spreads points through one block of a `square4` plane until nothing changes, then takes the
/// steps out of it. It works in bytes, so only down to `points_in_a_byte` below `most_waiting`.
BlockOutcome relax_block(const Tariff& tariff, Quanta most_waiting, const BlockPages& pages);

} // namespace rangelab::detail
