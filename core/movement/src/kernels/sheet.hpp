#pragma once

#include "fields/paged_field.hpp"

#include <vector>

namespace rangelab::detail {

/// The scratch on which the bucket kernel works: the points left at each node of a plane, and 0
/// where not reached. Counting down makes "better than before" one comparison, and each turn counts
/// on from below the last, so an earlier turn is better too. Only the blocks that a search touches
/// are ever cleared or copied.
class Sheet {
public:
    void begin(Plane& plane);

    /// By node. Before `finish`, each block written to must have been touched.
    Quanta* points_left() { return points_left_.data(); }

    /// Notes that the search has entered the cell's block, and compiles the blocks around it.
    void touch(Slot cell) {
        if (touched_rows_[cell / block_side] == 0) [[unlikely]] {
            touch_block(cell);
        }
    }

    /// Ends the search, and moves what it found into a field.
    std::shared_ptr<const FieldStore> finish(const Mover& mover, SearchStates states);

private:
    void touch_block(Slot cell);
    /// Moves a block of one layer out of the sheet.
    void take_block(Node first, Quanta* out);
    void merge_layers(Slot first, Page& page, std::vector<Quanta>& going_on);

    Plane* plane_ = nullptr; ///< Null between searches, unless an exception ended the last one.
    ZeroedArray<Quanta> points_left_;
    ZeroedArray<std::uint8_t> touched_rows_; ///< A flag for each row of each block.
    std::vector<Slot> touched_blocks_;       ///< Their top-left slots.
};

} // namespace rangelab::detail
