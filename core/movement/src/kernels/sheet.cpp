#include "kernels/sheet.hpp"

#include "fields/paged_field.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace rangelab::detail {

void Sheet::begin(const Mover& mover, Plane& plane) {
    const std::size_t slots = plane.layout().slot_count();
    if (plane_ != nullptr || points_left_.size() < slots) {
        touched_rows_ = ZeroedArray<std::uint8_t>{slots / block_side};
        points_left_ = ZeroedArray<Quanta>{slots};
        touched_blocks_.clear();
    }
    plane_ = &plane;

    const Tariff& tariff = plane.tariff();
    if (plane.last_step() == LastStep::afford) {
        points_ = std::min(tariff.quanta_of(mover.budget()), max_quanta) + 1;
        exhausted_ = 0;
    } else {
        // The last step may overdraw, so the count starts from the top whatever the budget.
        const Cost last_to_move_on = mover.budget() - Cost::from_ticks(1);
        points_ = max_quanta + 1;
        exhausted_ = mover.budget() == Cost{}
                         ? points_
                         : std::max(points_ - tariff.quanta_of(last_to_move_on) - 1, 0);
    }
    const Slot start = plane.layout().slot_of(mover.start);
    touch(start);
    points_left_[start] = points_;
}

void Sheet::touch_block(Slot cell) {
    const Layout& layout = plane_->layout();
    const Cell block = layout.block_of(layout.cell_at(cell));
    const Slot first = layout.first_slot_of(block);
    touched_blocks_.push_back(first);
    for (Slot row = 0; row < block_side; ++row) {
        touched_rows_[(first + row * layout.stride()) / block_side] = 1;
    }
    plane_->prepare(CellRect{block, 1, 1}.grown(1));
}

std::shared_ptr<const FieldStore> Sheet::finish(const Mover& mover) {
    std::ranges::sort(touched_blocks_);
    const Layout layout = plane_->layout();
    PagePool pool{touched_blocks_.size()};
    std::vector<PagedField::PlacedPage> pages;
    pages.reserve(touched_blocks_.size());
    Quanta* const points_left = points_left_.data();
    std::uint8_t* const touched_rows = touched_rows_.data();
    for (Slot first : touched_blocks_) {
        Page& page = pool.take();
        pages.push_back({layout.block_of(layout.cell_at(first)), &page});
        page.copy_codes(*plane_, first);
        for (std::size_t row = 0; row < block_area; row += block_side, first += layout.stride()) {
            std::memcpy(&page.points_left[row], points_left + first, block_side * sizeof(Quanta));
            std::memset(points_left + first, 0, block_side * sizeof(Quanta));
            touched_rows[first / block_side] = 0;
        }
    }
    touched_blocks_.clear();
    return std::make_shared<PagedField>(mover, *std::exchange(plane_, nullptr), std::move(pool),
                                        std::move(pages), points_);
}

} // namespace rangelab::detail
