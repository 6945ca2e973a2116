#pragma once

#include <rangelab/board/cell.hpp>

#include <cstddef>
#include <cstdint>

namespace rangelab::detail {

/// A cell's position in a flat array that `Layout` describes.
using Slot = std::uint32_t;

/// A cell and the state in which a unit is there: its slot, in one of several such arrays laid end
/// to end.
using Node = Slot;

inline constexpr std::int32_t block_shift = 4;
inline constexpr std::int32_t block_side = 1 << block_shift;
inline constexpr std::size_t block_area = std::size_t{block_side} * block_side;

/// A board laid out row by row inside a margin, so that a kernel never checks bounds. Work is
/// tracked in square blocks, which are numbered row by row too.
class Layout {
public:
    static constexpr std::int32_t margin = 2 * block_side;

    Layout() = default;
    explicit Layout(CellRect board)
        : board_{board}, corner_{board.grown(margin).origin},
          // An odd count keeps a column of cells from falling into one cache set.
          blocks_{{}, blocks_over(board.width) | 1, blocks_over(board.height)},
          stride_{static_cast<Slot>(blocks_.width * block_side)} {}

    CellRect board() const { return board_; }
    /// Slots from one row to the next.
    Slot stride() const { return stride_; }
    std::size_t slot_count() const { return block_count() * block_area; }
    std::size_t block_count() const { return blocks_.area(); }

    /// `cell` is on the board or in the margin.
    Slot slot_of(Cell cell) const {
        return static_cast<Slot>(cell.y - corner_.y) * stride_ +
               static_cast<Slot>(cell.x - corner_.x);
    }
    Cell cell_at(Slot slot) const {
        return {corner_.x + static_cast<std::int32_t>(slot % stride_),
                corner_.y + static_cast<std::int32_t>(slot / stride_)};
    }

    /// The block that holds `cell`, as a column and a row of blocks.
    Cell block_of(Cell cell) const {
        return {(cell.x - corner_.x) >> block_shift, (cell.y - corner_.y) >> block_shift};
    }
    CellRect blocks_of(CellRect cells) const {
        const Cell first = block_of(cells.origin);
        const Cell last = block_of(cells.last());
        return {first, last.x - first.x + 1, last.y - first.y + 1};
    }
    CellRect cells_of(Cell block) const {
        return {{corner_.x + block.x * block_side, corner_.y + block.y * block_side},
                block_side,
                block_side};
    }
    Slot first_slot_of(Cell block) const { return slot_of(cells_of(block).origin); }
    std::size_t number_of(Cell block) const { return blocks_.index_of(block); }
    CellRect all_blocks() const { return blocks_; }

private:
    static std::int32_t blocks_over(std::int32_t cells) {
        return (cells + 2 * margin + block_side - 1) / block_side;
    }

    CellRect board_;
    Cell corner_;
    CellRect blocks_;
    Slot stride_ = 0;
};

} // namespace rangelab::detail
