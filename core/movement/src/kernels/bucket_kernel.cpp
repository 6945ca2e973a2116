#include "kernels/bucket_kernel.hpp"

#include <rangelab/board/error.hpp>

#include <bit>

namespace rangelab::detail {
namespace {

/// A level spans the highest power of two that no step is cheaper than.
std::int32_t level_shift_of(const Plane& plane) {
    return std::countr_zero(std::bit_floor(static_cast<std::uint32_t>(plane.tariff().cheapest)));
}

} // namespace

/// One query. `Shape` is the grid, with `hex_odd_r` and `hex_odd_q` standing for both parities.
///
/// Whether a step improves a cell is a coin toss that the processor cannot predict, so steps are
/// tried without branches, and the cells that did improve are queued afterwards.
template <Grid Shape> class BucketKernel::Search {
public:
    Search(BucketKernel& scratch, Plane& plane)
        : scratch_{scratch}, plane_{plane}, sheet_{scratch.sheet_}, codes_{plane.codes()},
          points_left_{sheet_.points_left()}, stride_{plane.layout().stride()},
          straight_{plane.tariff().straight}, diagonal_{plane.tariff().diagonal},
          level_shift_{level_shift_of(plane)}, flanks_needed_{flanks_needed(plane.corners())} {}

    void run(const Mover& mover, const std::stop_token& cancel) {
        const std::size_t most_exits = 8 + 2 * plane_.rules().scenario().board.links.size();
        scratch_.improved_.resize(std::max(scratch_.improved_.size(), batch_size + most_exits));
        scratch_.queue_.reset();
        leave_start(mover);
        while (scratch_.queue_.take_lowest(scratch_.current_)) {
            if (cancel.stop_requested()) {
                throw Cancelled{};
            }
            expand_all(scratch_.current_);
        }
    }

private:
    static constexpr std::size_t batch_size = 512;

    static std::int32_t flanks_needed(Corners corners) {
        const std::int32_t unless_always = corners == Corners::one ? 1 : 2;
        return corners == Corners::always ? 0 : unless_always * code::open;
    }

    void leave_start(const Mover& mover) {
        const Slot start = plane_.layout().slot_of(mover.start);
        if ((codes_[start] & code::irregular) == 0) {
            scratch_.queue_.push(start, 0);
        } else if (sheet_.points() > sheet_.exhausted()) {
            enqueue(try_exits(plane_.exits_from_start(mover.step_rules, mover.start),
                              sheet_.points(), scratch_.improved_.data()));
        }
    }

    void expand_all(std::span<const Slot> cells) {
        Slot* const first = scratch_.improved_.data();
        Slot* improved = first;
        const Quanta exhausted = sheet_.exhausted();
        for (const Slot cell : cells) {
            sheet_.touch(cell);
            const Quanta left = points_left_[cell];
            if (left <= exhausted) {
                continue;
            }
            improved = (codes_[cell] & code::irregular) != 0
                           ? try_exits(plane_.exits_from(cell), left, improved)
                           : try_neighbours(cell, left, improved);
            if (improved >= first + batch_size) {
                enqueue(std::exchange(improved, first));
            }
        }
        enqueue(improved);
    }

    /// Each `try_` function appends the cells that it improves to a list, and returns its new end.
    Slot* try_step(Slot to, Quanta left, Slot* improved) const {
        const Quanta known = points_left_[to];
        points_left_[to] = std::max(known, left);
        *improved = to;
        return improved + (left > known ? 1 : 0);
    }

    Slot* try_exits(std::span<const Exit> exits, Quanta left, Slot* improved) const {
        for (const Exit exit : exits) {
            improved = try_step(exit.to, left - exit.price, improved);
        }
        return improved;
    }

    Slot* try_neighbours(Slot cell, Quanta left, Slot* improved) const {
        const Slot stride = stride_;
        const auto step = [&](Slot to) {
            improved = try_step(to, left - straight_[codes_[to] & code::price_class], improved);
        };
        step(cell - 1);
        step(cell + 1);
        step(cell - stride);
        step(cell + stride);
        if constexpr (Shape == Grid::square8) {
            const auto cut = [&](Slot beside, Slot above_or_below) {
                const Slot to = beside + above_or_below - cell;
                const std::int32_t flanks =
                    (codes_[beside] & code::open) + (codes_[above_or_below] & code::open);
                const CellCode usable = flanks >= flanks_needed_ ? code::price_class : 0;
                improved = try_step(to, left - diagonal_[codes_[to] & usable], improved);
            };
            cut(cell - 1, cell - stride);
            cut(cell + 1, cell - stride);
            cut(cell - 1, cell + stride);
            cut(cell + 1, cell + stride);
        } else if constexpr (is_hex(Shape)) {
            const Slot along = Shape == Grid::hex_odd_r ? 1 : stride;
            const Slot across = Shape == Grid::hex_odd_r ? stride : 1;
            const Slot shifted = codes_[cell] / code::shifted;
            const Slot middle = cell - along + 2 * along * shifted;
            step(middle - across);
            step(middle + across);
        }
        return improved;
    }

    void enqueue(const Slot* improved_end) {
        const Quanta points = sheet_.points();
        const std::int32_t level_shift = level_shift_;
        for (const Slot* cell = scratch_.improved_.data(); cell != improved_end; ++cell) {
            const auto spent = static_cast<BucketQueue::Level>(points - points_left_[*cell]);
            scratch_.queue_.push(*cell, spent >> level_shift);
        }
    }

    BucketKernel& scratch_;
    Plane& plane_;
    Sheet& sheet_;
    const CellCode* codes_;
    Quanta* points_left_;
    Slot stride_;
    PriceTable<Quanta> straight_;
    PriceTable<Quanta> diagonal_;
    std::int32_t level_shift_;
    std::int32_t flanks_needed_; ///< As a sum of `code::open` flags.
};

std::shared_ptr<const FieldStore> BucketKernel::solve(const Mover& mover, Plane& plane,
                                                      const std::stop_token& cancel) {
    sheet_.begin(mover, plane);
    switch (plane.grid()) {
    case Grid::square4:
        Search<Grid::square4>{*this, plane}.run(mover, cancel);
        break;
    case Grid::square8:
        Search<Grid::square8>{*this, plane}.run(mover, cancel);
        break;
    case Grid::hex_odd_r:
    case Grid::hex_even_r:
        Search<Grid::hex_odd_r>{*this, plane}.run(mover, cancel);
        break;
    case Grid::hex_odd_q:
    case Grid::hex_even_q:
        Search<Grid::hex_odd_q>{*this, plane}.run(mover, cancel);
        break;
    }
    // No cell was reached for more than the top of the last level.
    const std::int64_t most_spent = (std::int64_t{queue_.level()} + 1) << level_shift_of(plane);
    const bool ran_out =
        sheet_.points() > max_quanta && most_spent + plane.dearest_step() > max_quanta;
    std::shared_ptr<const FieldStore> field = sheet_.finish(mover);
    return ran_out ? nullptr : std::move(field);
}

} // namespace rangelab::detail
