#pragma once

#include "kernels/window_relaxation.hpp"

#include <rangelab/movement/detail/field_store.hpp>

#include <bit>
#include <optional>

namespace rangelab::detail {

/// The mover's budget in quanta. None if it does not fit a byte, buys more than
/// `Window::max_radius` steps or may be overdrawn, and under 5-10-5.
inline std::optional<Quanta> window_budget(const Mover& mover, const Tariff& tariff) {
    const Quanta budget = tariff.quanta_of(mover.budget());
    const bool fits = budget < 255 &&
                      budget < std::int64_t{Window::max_radius + 1} * tariff.cheapest &&
                      !tariff.alternates && !tariff.may_overdraw(mover) &&
                      std::endian::native == std::endian::little;
    return fits ? std::optional{budget} : std::nullopt;
}

/// The kernel for ordinary moves on plain ground: vector relaxation, in bytes, of the square around
/// the start. Null if the range holds an irregular cell.
std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane, Quanta budget);

} // namespace rangelab::detail
