#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/cost.hpp>

#include <bit>

namespace rangelab::detail {

/// A small range as bytes and bits over a rectangle, row by row. Visiting one takes as long as
/// finding it, so this is in a header where the visitor can be inlined. It owns nothing.
struct WindowView {
    CellRect frame;        ///< May overhang the board. No side is above 255.
    std::size_t words = 0; ///< In `reached` and in `stops`.
    const std::uint64_t* reached = nullptr;
    const std::uint64_t* stops = nullptr;
    const std::uint8_t* points_left = nullptr; ///< Of `points`; 0 where not reached.
    std::int64_t points = 0;
    std::int64_t quantum = 0; ///< Ticks in each of those points.
    std::uint32_t row_scale = 0; ///< A position times this, shifted by `row_shift`, is its row.

    static constexpr unsigned row_shift = 24;

    Cost cost_at(std::size_t position) const {
        return Cost::from_ticks((points - points_left[position]) * quantum);
    }
    bool may_stop_at(std::size_t position) const {
        return (stops[position / 64] >> position % 64 & 1U) != 0;
    }

    /// Calls `visit(cell, cost, may_stop)` for each reached cell.
    template <class Visit> void for_each(Visit visit) const {
        const WindowView view = *this; // The visitor cannot write to a copy, so it stays in registers.
        for (std::size_t word = 0; word < view.words; ++word) {
            for (std::uint64_t bits = view.reached[word]; bits != 0; bits &= bits - 1) {
                const std::size_t position = word * 64 + static_cast<unsigned>(std::countr_zero(bits));
                const auto y = static_cast<std::int32_t>(position * view.row_scale >> row_shift);
                const auto x = static_cast<std::int32_t>(position) - y * view.frame.width;
                visit(Cell{view.frame.origin.x + x, view.frame.origin.y + y},
                      view.cost_at(position), view.may_stop_at(position));
            }
        }
    }
};

} // namespace rangelab::detail
