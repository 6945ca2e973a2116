#pragma once

#include "kernels/window_relaxation.hpp"

#include <rangelab/movement/detail/field_store.hpp>

#include <bit>

namespace rangelab::detail {

/// False if the budget does not fit a byte, buys more than `Window::max_radius` steps or may be
/// overdrawn, and under 5-10-5.
inline bool fits_window(const Mover& mover, const Tariff& tariff) {
    const std::int64_t budget = tariff.quanta_of(mover.budget());
    return budget < 255 && budget < std::int64_t{Window::max_radius + 1} * tariff.cheapest &&
           !tariff.alternates && !tariff.may_overdraw(mover) &&
           std::endian::native == std::endian::little;
}

/// The kernel for ordinary moves on plain ground: vector relaxation, in bytes, of the square around
/// the start. The mover `fits_window`. Null if the range holds an irregular cell.
std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane);

} // namespace rangelab::detail
