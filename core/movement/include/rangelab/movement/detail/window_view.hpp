#pragma once

#include <rangelab/board/cell.hpp>
#include <rangelab/movement/reach.hpp>

#include <bit>
#include <cstring>

/// Small ranges as arrays over a rectangle, row by row. Visiting one takes as long as finding it,
/// so these views are in a header, where the visitor can be inlined. They own nothing.
namespace rangelab::detail {

/// A bit for each cell of a rectangle, in whole little-endian words.
struct CellBits {
    const std::uint8_t* bytes = nullptr;

    static constexpr std::size_t words_for(CellRect frame) { return (frame.area() + 63) / 64; }

    bool has(std::size_t position) const {
        return (unsigned{bytes[position / 8]} >> position % 8 & 1U) != 0;
    }
    std::uint64_t word(std::size_t number) const {
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes + number * sizeof bits, sizeof bits);
        return bits;
    }
    std::size_t count_in(CellRect frame) const {
        std::size_t count = 0;
        for (std::size_t number = 0; number < words_for(frame); ++number) {
            count += static_cast<std::size_t>(std::popcount(word(number)));
        }
        return count;
    }
};

/// Calls `visit(Cell, Reach)` for each reached cell of a view.
template <class View, class Visit> void visit_reached(const View& stored, Visit& visit) {
    constexpr unsigned shift = 24; // Multiplying by a reciprocal is quicker than dividing.
    const View view = stored;      // The visitor cannot write to a copy, so it stays in registers.
    const auto width = static_cast<std::size_t>(view.frame.width);
    const std::uint64_t scale = (1U << shift) / static_cast<std::uint32_t>(width) + 1;
    for (std::size_t first = 0; first < view.frame.area(); first += 64) {
        for (std::uint64_t bits = view.reached.word(first / 64); bits != 0; bits &= bits - 1) {
            const std::size_t position = first + static_cast<unsigned>(std::countr_zero(bits));
            const auto row = static_cast<std::size_t>(position * scale >> shift);
            visit(Cell{view.frame.origin.x + static_cast<std::int32_t>(position - row * width),
                       view.frame.origin.y + static_cast<std::int32_t>(row)},
                  view.reach_at(position));
        }
    }
}

/// One turn, in a byte a cell.
struct WindowView {
    /// The side of the commonest window.
    static constexpr std::int32_t small_side = 16;

    CellRect frame; ///< A square, which may overhang the board.
    CellBits reached;
    CellBits stops;
    CellBits ended;                            ///< Null if no step ends the move.
    const std::uint8_t* points_left = nullptr; ///< Of `points`; 0 where not reached.
    std::int64_t points = 0;
    std::int64_t quantum = 0; ///< Ticks in each of those points.

    Reach reach_at(std::size_t position) const {
        return {Cost::from_ticks((points - points_left[position]) * quantum), Turn{},
                stops.has(position), ended.bytes != nullptr && ended.has(position)};
    }

    /// Calls `visit(Cell, Reach)` for each reached cell.
    template <class Visit> void for_each(Visit& visit) const {
        if (frame.width != small_side) {
            visit_reached(*this, visit);
            return;
        }
        constexpr unsigned side = small_side;
        WindowView band = *this; // Four rows, which are one word of bits.
        for (unsigned top = 0; top < side; top += 64 / side) {
            for (std::uint64_t bits = band.reached.word(0); bits != 0; bits &= bits - 1) {
                const auto bit = static_cast<unsigned>(std::countr_zero(bits));
                visit(Cell{band.frame.origin.x + static_cast<std::int32_t>(bit % side),
                           band.frame.origin.y + static_cast<std::int32_t>(bit / side)},
                      band.reach_at(bit));
            }
            band.frame.origin.y += 64 / small_side;
            band.points_left += 64;
            band.reached.bytes += 8;
            band.stops.bytes += 8;
            band.ended.bytes += band.ended.bytes != nullptr ? 8 : 0;
        }
    }
};

/// A few turns, in two lanes of 16 bits a cell.
struct LaneView {
    static constexpr std::uint16_t no_stop_mark = 1;
    static constexpr std::uint16_t ended_mark = 2;
    /// A turn's number less 1 is kept above these marks and the kernel's own.
    static constexpr int turn_shift = 8;

    CellRect frame;
    CellBits reached;
    const std::uint16_t* costs = nullptr;
    const std::uint16_t* marks = nullptr;
    std::int64_t quantum = 0; ///< Ticks in each unit of those costs.

    Reach reach_at(std::size_t position) const {
        const unsigned mark = marks[position];
        return {Cost::from_ticks(costs[position] * quantum),
                Turn{1 + static_cast<std::int32_t>(mark >> turn_shift)}, (mark & no_stop_mark) == 0,
                (mark & ended_mark) != 0};
    }

    /// Calls `visit(Cell, Reach)` for each reached cell.
    template <class Visit> void for_each(Visit& visit) const { visit_reached(*this, visit); }
};

} // namespace rangelab::detail
