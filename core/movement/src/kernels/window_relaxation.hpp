#pragma once

#include "planes/plane.hpp"

#include <rangelab/movement/detail/window_view.hpp>

namespace rangelab::detail {

/// The cells around a start that a small range is solved in, row by row.
struct Window {
    static constexpr std::int32_t max_radius = Layout::margin;
    /// On `square4`, up to this radius, a window of `block_side` cells each way fits in registers.
    static constexpr std::int32_t register_radius = block_side / 2;

    /// Every cell within `radius` steps.
    static constexpr CellRect square(Cell start, std::int32_t radius) {
        return CellRect{start, 1, 1}.grown(radius);
    }
    /// Every cell within `register_radius` steps, but for the topmost and the leftmost.
    static constexpr CellRect in_registers(Cell start) {
        constexpr std::int32_t before = register_radius - 1;
        return {{start.x - before, start.y - before}, block_side, block_side};
    }

    static_assert(block_side == WindowView::small_side);

    CellRect frame;
    std::uint8_t points = 0; ///< The budget in quanta, plus 1.

    std::uint8_t* points_left = nullptr; ///< Out: what remains of `points`; 0 where not reached.
    std::uint8_t* reached = nullptr;     ///< Out: a bit for each cell.
    std::uint8_t* stops = nullptr;       ///< Out: the start, and cells that are not `no_stop`.
    std::uint8_t* ended = nullptr; ///< Out: cells where the move `halts`. Null if there are none.
};

enum class WindowOutcome : std::uint8_t {
    solved,
    uncompiled, ///< Part of the window has no codes yet.
    too_small,  ///< The range may go on to a cell that `Window::in_registers` leaves out.
    declined,   ///< The search met an irregular cell, or there are no vector instructions.
};

/// Lets every cell take the best of its neighbours, many cells at once, until nothing changes.
WindowOutcome relax_window(const Plane& plane, const Window& window);

} // namespace rangelab::detail
