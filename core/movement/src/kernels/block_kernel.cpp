#include "kernels/block_kernel.hpp"

#include "kernels/block_relaxation.hpp"

#include <rangelab/board/error.hpp>

#include <algorithm>

namespace rangelab::detail {

/// One query, run in the kernel's scratch memory.
class BlockKernel::Search {
public:
    Search(BlockKernel& scratch, const Plane& plane, Sheet& sheet)
        : heap_{scratch.heap_}, waiting_{scratch.waiting_}, plane_{plane}, sheet_{sheet},
          stride_{plane.layout().stride()} {
        for (const Visit& left_over : heap_) {
            waiting_[left_over.block] = 0;
        }
        heap_.clear();
        waiting_.resize(std::max(waiting_.size(), plane.layout().block_count()));
    }

    /// False if the search has to be left to another kernel.
    bool run(Cell start, const std::stop_token& cancel) {
        const Layout& layout = plane_.layout();
        const Cell block = layout.block_of(start);
        wake({sheet_.points(), layout.first_slot_of(block),
              static_cast<std::uint32_t>(layout.number_of(block))});
        while (!heap_.empty()) {
            if (cancel.stop_requested()) {
                throw Cancelled{};
            }
            std::ranges::pop_heap(heap_, std::less{});
            const Visit next = heap_.back();
            heap_.pop_back();
            if (waiting_[next.block] == next.points && !visit(next)) {
                return false;
            }
        }
        return true;
    }

private:
    void wake(const Visit& visit) {
        if (visit.points > waiting_[visit.block]) {
            sheet_.touch(visit.first);
            heap_.push_back(visit);
            std::ranges::push_heap(heap_, std::less{});
            waiting_[visit.block] = visit.points;
        }
    }

    bool visit(const Visit& due) {
        const auto [points, first, block] = due;
        waiting_[block] = 0;
        const BlockOutcome outcome = relax_block(plane_, sheet_.points_left(), first, points);
        constexpr Slot side = block_side;
        const Slot blocks_across = stride_ / side;
        wake({outcome.here, first, block});
        wake({outcome.left, first - side, block - 1});
        wake({outcome.right, first + side, block + 1});
        wake({outcome.above, first - side * stride_, block - blocks_across});
        wake({outcome.below, first + side * stride_, block + blocks_across});
        return !outcome.declined;
    }

    std::vector<Visit>& heap_;
    std::vector<Quanta>& waiting_;
    const Plane& plane_;
    Sheet& sheet_;
    Slot stride_;
};

std::shared_ptr<const FieldStore> BlockKernel::solve(const Mover& mover, Plane& plane, Sheet& sheet,
                                                     const std::stop_token& cancel) {
    // With dearer steps a byte spans so few cells that each block needs too many visits.
    constexpr Quanta dearest_worthwhile = 64;
    if (plane.grid() != Grid::square4 || plane.last_step() == LastStep::any ||
        plane.tariff().dearest > dearest_worthwhile) {
        return nullptr;
    }
    sheet.begin(mover, plane);
    if (!Search{*this, plane, sheet}.run(mover.start, cancel)) {
        sheet.abandon();
        return nullptr;
    }
    return sheet.finish(mover);
}

} // namespace rangelab::detail
