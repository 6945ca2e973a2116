#pragma once

#include "planes/layout.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>
#include <vector>

namespace rangelab::detail {

/// Cells or blocks, grouped by a level that only rises. Near levels share a ring of lists, so that
/// adding one is O(1); the rare far ones wait in a heap.
class BucketQueue {
public:
    using Level = std::uint32_t;

    /// Empties the queue and returns to level 0.
    void reset() {
        for (; in_ring_ != 0; ++level_) {
            in_ring_ -= bucket(level_).size();
            bucket(level_).clear();
        }
        far_.clear();
        level_ = 0;
    }

    /// That of the cells last taken.
    Level level() const { return level_; }

    /// `level` is not below `level()`.
    void push(Slot cell, Level level) {
        if (level - level_ < ring_size) [[likely]] {
            bucket(level).push_back(cell);
            ++in_ring_;
        } else {
            push_far(cell, level);
        }
    }

    /// Replaces `cells` with those of the lowest level. False if there are none.
    bool take_lowest(std::vector<Slot>& cells) {
        if (in_ring_ == 0) {
            if (far_.empty()) {
                return false;
            }
            level_ = far_.front().first;
        }
        while (bucket(level_).empty() && !far_one_is_due()) {
            ++level_;
        }
        cells.clear();
        cells.swap(bucket(level_));
        in_ring_ -= cells.size();
        while (far_one_is_due()) {
            cells.push_back(far_.front().second);
            std::ranges::pop_heap(far_, std::greater{});
            far_.pop_back();
        }
        return true;
    }

private:
    static constexpr Level ring_size = 64;

    void push_far(Slot cell, Level level);
    std::vector<Slot>& bucket(Level level) { return ring_[level % ring_size]; }
    bool far_one_is_due() const { return !far_.empty() && far_.front().first == level_; }

    std::array<std::vector<Slot>, ring_size> ring_;
    std::vector<std::pair<Level, Slot>> far_;
    std::size_t in_ring_ = 0;
    Level level_ = 0;
};

} // namespace rangelab::detail
