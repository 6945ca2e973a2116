#pragma once

#include "planes/plane.hpp"
#include <rangelab/movement/detail/field_store.hpp>

namespace rangelab::detail {

/// The kernel for ordinary moves: vector relaxation, in bytes, of the square around the start.
/// Null if the budget does not fit a byte, buys more than `Window::max_radius` steps or may be
/// overdrawn, under 5-10-5, or if the range holds an irregular cell.
std::shared_ptr<const FieldStore> solve_in_window(const Mover& mover, Plane& plane);

} // namespace rangelab::detail
