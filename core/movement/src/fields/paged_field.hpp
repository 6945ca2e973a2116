#pragma once

#include "fields/cost_field.hpp"
#include "planes/plane.hpp"

#include <memory>
#include <vector>

namespace rangelab::detail {

/// A field of any shape and size: a page of four bytes a cell for each block that it reaches.
class PagedField final : public CostField {
public:
    /// Twice the points left, plus 1 if the unit may stop. Below 2 where not reached.
    using Entry = std::int32_t;
    using Row = std::array<Entry, block_side>;
    using Page = std::array<Row, block_side>;

    struct Contents {
        std::vector<Cell> blocks;      ///< In row order.
        std::unique_ptr<Page[]> pages; ///< One for each block.
        std::size_t size = 0;          ///< Cells reached.
        Quanta points = 0;             ///< What the start has left.
    };

    PagedField(const Mover& mover, const Plane& plane, Contents contents);

    CellRect bounds() const override { return bounds_; }
    std::size_t size() const override { return size_; }
    std::optional<Reach> at(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;

private:
    /// The position in `blocks_`, or its size.
    std::size_t find_page(Cell block) const;
    Entry& entry_at(std::size_t page, Cell cell) const;
    Reach reach_of(Entry entry) const {
        return {.cost = Cost::from_ticks((points_ - (entry >> 1)) * quantum_),
                .may_stop = (entry & 1) != 0};
    }

    Layout layout_;
    std::vector<Cell> blocks_;
    std::vector<std::size_t> row_starts_; ///< Where each row of blocks begins, from the first used.
    std::unique_ptr<Page[]> pages_;
    Quanta points_;
    std::int64_t quantum_;
    CellRect bounds_;
    std::size_t size_;
};

} // namespace rangelab::detail
