#pragma once

#include "fields/cost_field.hpp"
#include "planes/plane.hpp"

#include <atomic>
#include <memory>
#include <vector>

namespace rangelab::detail {

/// One block of a field, row by row. It is left bare until it is written.
struct alignas(64) Page {
    std::array<Quanta, block_area> points_left; ///< Plus 1, and 0 where not reached.
    std::array<CellCode, block_area> codes;

    /// `first` is the top-left slot of a compiled block.
    void copy_codes(const Plane& plane, Slot first);
};

/// Room for pages, which costs time and memory only for those that are written.
class PagePool {
public:
    explicit PagePool(std::size_t capacity);

    /// At most `capacity` times.
    Page& take() { return *::new (next_++) Page; }
    /// In the order of their addresses, which is the quickest to read them all in.
    std::span<const Page> taken() const { return {first_, next_}; }

private:
    std::unique_ptr<std::byte[]> memory_;
    Page* first_;
    Page* next_;
};

/// A field of any shape and size: a page for each block that it reaches.
class PagedField final : public CostField {
public:
    struct PlacedPage {
        Cell block;
        Page* page = nullptr;
    };

    /// `pages` come from `pool` and are in row order; its other pages hold no points. `points` is
    /// what the start has left.
    PagedField(const Mover& mover, const Plane& plane, PagePool pool, std::vector<PlacedPage> pages,
               Quanta points);

    CellRect bounds() const override { return bounds_; }
    std::size_t size() const override;
    std::optional<Reach> at(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;
    FieldSummary summary() const override;
    void read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                    std::span<Cost> costs) const override;

private:
    /// The pages of one row of blocks within the bounds.
    std::span<const PlacedPage> band(std::int32_t block_row) const;
    /// Null if the field does not reach the cell's block.
    Page* page_at(Cell cell) const;
    std::size_t position_in_page(Cell cell) const;
    Cost cost_of(Quanta left) const { return Cost::from_ticks((points_ - left) * quantum_); }
    Reach reach_in(const Page& page, std::size_t position) const {
        return {.cost = cost_of(page.points_left[position]),
                .may_stop = (page.codes[position] & code::no_stop) == 0};
    }

    Layout layout_;
    PagePool pool_;
    std::vector<PlacedPage> pages_;
    std::vector<std::size_t> band_starts_; ///< Positions in `pages_`, from the first band used.
    Quanta points_;
    std::int64_t quantum_;
    CellRect bounds_;
    mutable std::atomic<std::size_t> size_ = 0; ///< 0 until someone has counted.
};

} // namespace rangelab::detail
