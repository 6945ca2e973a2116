#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/board/cost.hpp>

#include <bit>

namespace rangelab::detail {

/// A small range as bytes and bits over a square, row by row. Visiting one takes as long as finding
/// it, so this is in a header where the visitor can be inlined. It owns nothing.
struct WindowView {
    /// The side of the commonest window.
    static constexpr std::int32_t small_side = 16;

    CellRect frame; ///< May overhang the board. No side is above 255.
    const std::uint64_t* reached = nullptr;
    const std::uint64_t* stops = nullptr;
    const std::uint8_t* points_left = nullptr; ///< Of `points`; 0 where not reached.
    std::int64_t points = 0;
    std::int64_t quantum = 0; ///< Ticks in each of those points.

    /// In `reached` and in `stops`.
    static constexpr std::size_t words_for(CellRect square) { return (square.area() + 63) / 64; }

    Cost cost_at(std::size_t position) const {
        return Cost::from_ticks((points - points_left[position]) * quantum);
    }
    bool may_stop_at(std::size_t position) const {
        return (stops[position / 64] >> position % 64 & 1U) != 0;
    }

    /// Calls `visit(cell, cost, may_stop)` for each reached cell.
    template <class Visit> void for_each(Visit visit) const {
        if (frame.width == small_side) {
            for_each_by(visit, [](std::uint32_t position) {
                return Cell{static_cast<std::int32_t>(position % small_side),
                            static_cast<std::int32_t>(position / small_side)};
            });
            return;
        }
        constexpr unsigned shift = 24; // Multiplying by a reciprocal is quicker than dividing.
        const auto width = static_cast<std::uint32_t>(frame.width);
        for_each_by(visit, [width, scale = (1U << shift) / width + 1](std::uint32_t position) {
            const std::uint32_t row = position * scale >> shift;
            return Cell{static_cast<std::int32_t>(position - row * width),
                        static_cast<std::int32_t>(row)};
        });
    }

    template <class Visit, class OffsetOf>
    void for_each_by(Visit& visit, OffsetOf offset_of) const {
        // The visitor cannot write to a copy, so that stays in registers.
        const WindowView view = *this;
        const std::size_t words = words_for(frame);
        for (std::uint32_t word = 0; word < words; ++word) {
            for (std::uint64_t bits = view.reached[word]; bits != 0; bits &= bits - 1) {
                const std::uint32_t position =
                    word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
                const Cell offset = offset_of(position);
                visit(Cell{view.frame.origin.x + offset.x, view.frame.origin.y + offset.y},
                      view.cost_at(position), view.may_stop_at(position));
            }
        }
    }
};

} // namespace rangelab::detail
