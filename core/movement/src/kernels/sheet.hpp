#pragma once

#include "planes/plane.hpp"
#include <rangelab/movement/detail/field_store.hpp>

#include <vector>

namespace rangelab::detail {

/// The scratch on which the bucket kernel works: the points left at each cell of a plane,
/// plus 1, and 0 where not reached. Counting down makes "better than before" and "within the
/// budget" one comparison. Only the blocks that a search touches are ever cleared or copied.
class Sheet {
public:
    /// Starts a search, with the start's block touched and its points written.
    void begin(const Mover& mover, Plane& plane);

    /// What the start holds.
    Quanta points() const { return points_; }
    /// A unit with no more points left than this takes no further step.
    Quanta exhausted() const { return exhausted_; }
    /// By slot. Before `finish`, each block written to must have been touched.
    Quanta* points_left() { return points_left_.data(); }

    /// Notes that the search has entered the cell's block, and compiles the blocks around it.
    void touch(Slot cell) {
        if (touched_rows_[cell / block_side] == 0) [[unlikely]] {
            touch_block(cell);
        }
    }

    /// Ends the search, and moves what it found into a field.
    std::shared_ptr<const FieldStore> finish(const Mover& mover);

private:
    void touch_block(Slot cell);

    Plane* plane_ = nullptr; ///< Null between searches, unless an exception ended the last one.
    ZeroedArray<Quanta> points_left_;
    ZeroedArray<std::uint8_t> touched_rows_; ///< A flag for each row of each block.
    std::vector<Slot> touched_blocks_;       ///< Their top-left slots.
    Quanta points_ = 0;
    Quanta exhausted_ = 0;
};

} // namespace rangelab::detail
