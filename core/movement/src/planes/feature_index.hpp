#pragma once

#include <rangelab/movement/detail/snapshot_index.hpp>

#include <span>
#include <utility>
#include <vector>

namespace rangelab::detail {

/// A link as seen from the cell that it leads to.
struct LinkEntry {
    Cell from;
    LinkIndex link{};
};

/// Where a snapshot has anything other than terrain: units, objects, edges and links.
class FeatureIndex {
public:
    /// O(table entries).
    explicit FeatureIndex(const SnapshotIndex& index);

    /// The cells with a feature that lie in a block of the board's `Layout`, or touch it.
    std::span<const Cell> near_block(Cell block) const { return by_block_.at(block); }
    /// In file order; a two-way link leads to both ends.
    std::span<const LinkEntry> links_into(Cell cell) const { return links_.at(cell); }
    /// The cells reserved for a unit, by its position in `Occupancy::units`.
    std::span<const Cell> reserved_for(std::uint32_t unit) const {
        return reservations_.empty() ? std::span<const Cell>{} : reservations_[unit];
    }
    /// The ticks that every hazard's and link's cost is a multiple of; 0 if none costs anything.
    std::int64_t common_ticks() const { return common_ticks_; }

private:
    void index_blocks(const Scenario& scenario);

    CellMultimap<Cell> by_block_;
    CellMultimap<LinkEntry> links_;
    std::vector<std::vector<Cell>> reservations_; ///< By unit; empty if there are none.
    std::int64_t common_ticks_ = 0;
};

/// The greatest number of ticks that divides both `ticks` and, if it is finite, `cost`.
std::int64_t common_divisor(std::int64_t ticks, Cost cost);

} // namespace rangelab::detail
