#include "kernels/block_kernel.hpp"

#include "kernels/block_relaxation.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <bit>

namespace rangelab::detail {

/// One query, run in the kernel's scratch memory.
class BlockKernel::Search {
public:
    Search(BlockKernel& scratch, const Mover& mover, Plane& plane)
        : scratch_{scratch}, mover_{mover}, plane_{plane}, layout_{plane.layout()},
          points_{std::min(plane.tariff().quanta_of(mover.budget()), max_quanta) + 1},
          across_{static_cast<BlockNumber>(layout_.all_blocks().width)},
          // Any order gives the same costs. Levels a few steps wide cause few extra visits.
          level_shift_{static_cast<unsigned>(
              std::bit_width(static_cast<std::uint32_t>(plane.tariff().cheapest)) + 1)},
          pool_{most_pages()} {
        for (const BlockNumber left_over : scratch.opened_) {
            scratch.blocks_[left_over] = {};
        }
        scratch.opened_.clear();
        scratch.blocks_.resize(std::max(scratch.blocks_.size(), layout_.block_count()));
        scratch.queue_.reset();
    }

    /// Null if the search has to be left to another kernel.
    std::shared_ptr<const FieldStore> run(const std::stop_token& cancel) {
        const Cell block = layout_.block_of(mover_.start);
        const auto first = static_cast<BlockNumber>(layout_.number_of(block));
        page_of(first).points_left[layout_.cells_of(block).index_of(mover_.start)] = points_;
        wake(first, points_);
        while (scratch_.queue_.take_lowest(scratch_.due_)) {
            if (cancel.stop_requested()) {
                throw Cancelled{};
            }
            for (const BlockNumber due : scratch_.due_) {
                const Quanta waiting = scratch_.blocks_[due].waiting;
                if (waiting != 0 && level_of(waiting) == scratch_.queue_.level() && !visit(due)) {
                    return nullptr;
                }
            }
        }
        return std::make_shared<PagedField>(mover_, plane_, std::move(pool_), reached_pages(),
                                            SearchStates{points_});
    }

private:
    /// The blocks that the budget could reach, and their neighbours.
    std::size_t most_pages() const {
        const std::int32_t steps = std::min(points_ / plane_.tariff().cheapest, limits::board_side);
        const CellRect near = CellRect{mover_.start, 1, 1}.grown(steps);
        return layout_.blocks_of(near.intersection(layout_.board())).grown(1).area();
    }

    Cell place_of(BlockNumber number) const {
        return {static_cast<std::int32_t>(number % across_),
                static_cast<std::int32_t>(number / across_)};
    }

    BucketQueue::Level level_of(Quanta left) const {
        return std::max(static_cast<BucketQueue::Level>(points_ - left) >> level_shift_,
                        scratch_.queue_.level());
    }

    Page& page_of(BlockNumber number) {
        Page* const page = scratch_.blocks_[number].page;
        return page != nullptr ? *page : open(number);
    }

    Page& open(BlockNumber number) {
        const Cell place = place_of(number);
        plane_.prepare({place, 1, 1});
        scratch_.opened_.push_back(number);
        Page& page = pool_.take();
        page.points_left.fill(0);
        page.copy_codes(plane_, layout_.first_slot_of(place));
        scratch_.blocks_[number].page = &page;
        return page;
    }

    void wake(BlockNumber number, Quanta left) {
        Block& block = scratch_.blocks_[number];
        if (left > block.waiting) {
            block.waiting = left;
            scratch_.queue_.push(number, level_of(left));
        }
    }

    bool visit(BlockNumber number) {
        Block& block = scratch_.blocks_[number];
        const Quanta waiting = std::exchange(block.waiting, 0);
        if (points_ > max_quanta && waiting <= points_in_a_byte) {
            return false; // The points ran out, and the budget did not.
        }
        block.reached = true;
        const BlockOutcome outcome =
            relax_block(plane_.tariff(), waiting,
                        {*block.page, page_of(number - 1), page_of(number + 1),
                         page_of(number - across_), page_of(number + across_)});
        wake(number, outcome.here);
        wake(number - 1, outcome.left);
        wake(number + 1, outcome.right);
        wake(number - across_, outcome.above);
        wake(number + across_, outcome.below);
        return !outcome.declined;
    }

    std::vector<PagedField::PlacedPage> reached_pages() const {
        std::vector<PagedField::PlacedPage> pages;
        pages.reserve(scratch_.opened_.size());
        const auto [first, last] = std::ranges::minmax(scratch_.opened_);
        for (BlockNumber number = first; number <= last; ++number) {
            if (const Block& block = scratch_.blocks_[number]; block.reached) {
                pages.push_back({place_of(number), block.page});
            }
        }
        return pages;
    }

    BlockKernel& scratch_;
    const Mover& mover_;
    Plane& plane_;
    const Layout& layout_;
    Quanta points_; ///< What the start holds.
    BlockNumber across_;
    unsigned level_shift_;
    PagePool pool_;
};

std::shared_ptr<const FieldStore> BlockKernel::solve(const Mover& mover, Plane& plane,
                                                     const std::stop_token& cancel) {
    // With dearer steps a byte spans so few cells that each block needs too many visits.
    constexpr Quanta dearest_worthwhile = 64;
    if (plane.grid() != Grid::square4 || plane.tariff().may_overdraw(mover) ||
        plane.tariff().dearest > dearest_worthwhile || plane.tariff().dearest == 0) {
        return nullptr;
    }
    return Search{*this, mover, plane}.run(cancel);
}

} // namespace rangelab::detail
