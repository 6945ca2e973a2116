#pragma once

#include "planes/plane.hpp"

namespace rangelab::detail {

/// The square of cells within `radius` steps of a start, row by row.
struct Window {
    static constexpr std::int32_t max_radius = Layout::margin;

    /// Cells that a window of this radius needs room for: whole vectors and whole words of bits.
    static constexpr std::size_t capacity(std::int32_t radius) {
        const auto side = static_cast<std::size_t>(radius) * 2 + 1;
        return (side * side + 63) / 64 * 64;
    }

    Cell centre;
    std::int32_t radius = 0;
    std::uint8_t points = 0; ///< The budget in quanta, plus 1.
};

/// Where a window's result goes. Each has room for `Window::capacity` cells.
struct WindowOutput {
    std::uint8_t* points_left; ///< What remains of `Window::points`; 0 where not reached.
    std::uint64_t* reached;    ///< A bit for each cell.
    std::uint64_t* stops;      ///< The reached cells that are not `code::no_stop`.
};

enum class WindowOutcome : std::uint8_t {
    solved,
    uncompiled, ///< Part of the window has no codes yet.
    declined,   ///< The search met an irregular cell, or there are no vector instructions.
};

/// Lets every cell take the best of its neighbours, all at once, until nothing changes.
WindowOutcome relax_window(const Plane& plane, const Window& window, const WindowOutput& output);

} // namespace rangelab::detail
