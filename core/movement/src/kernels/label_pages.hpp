#pragma once

#include "rules/label.hpp"

#include <array>
#include <deque>
#include <vector>

namespace rangelab::detail {

/// The labels that a search holds for one cell.
struct CellLabels {
    /// By `state_of`.
    std::array<LabelIndex, states_a_cell> latest{LabelIndex::none, LabelIndex::none,
                                                 LabelIndex::none, LabelIndex::none};
    LabelIndex best = LabelIndex::none;
    LabelIndex best_going_on = LabelIndex::none; ///< In the same turn.
};

/// `CellLabels` for a whole board, in pages that are handed out as a search touches them, so that
/// starting afresh costs what the last search reached and not the board's area.
class LabelPages {
public:
    void reset(CellRect board) {
        for (const std::size_t entry : entries_in_use_) {
            directory_[entry] = nullptr;
        }
        entries_in_use_.clear();
        origin_ = board.origin;
        pages_across_ = static_cast<std::size_t>(board.width) / side + 1;
        const std::size_t pages_down = static_cast<std::size_t>(board.height) / side + 1;
        directory_.resize(std::max(directory_.size(), pages_across_ * pages_down));
    }

    /// `cell` is on the board. The reference is good until the next `reset`.
    CellLabels& operator[](Cell cell) {
        const auto x = static_cast<std::size_t>(cell.x - origin_.x);
        const auto y = static_cast<std::size_t>(cell.y - origin_.y);
        const std::size_t entry = y / side * pages_across_ + x / side;
        if (directory_[entry] == nullptr) {
            pool_.resize(std::max(pool_.size(), entries_in_use_.size() + 1));
            directory_[entry] = &pool_[entries_in_use_.size()];
            directory_[entry]->fill({});
            entries_in_use_.push_back(entry);
        }
        return (*directory_[entry])[y % side * side + x % side];
    }

private:
    static constexpr std::size_t side = 8;
    using Page = std::array<CellLabels, side * side>;

    Cell origin_;
    std::size_t pages_across_ = 0;
    std::vector<Page*> directory_;
    std::vector<std::size_t> entries_in_use_;
    std::deque<Page> pool_;
};

} // namespace rangelab::detail
