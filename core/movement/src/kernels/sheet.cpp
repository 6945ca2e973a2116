#include "kernels/sheet.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace rangelab::detail {

void Sheet::begin(Plane& plane) {
    const std::size_t nodes = plane.layout().slot_count() * plane.tariff().layers();
    if (plane_ != nullptr || points_left_.size() < nodes) {
        touched_rows_ = ZeroedArray<std::uint8_t>{nodes / block_side};
        points_left_ = ZeroedArray<Quanta>{nodes};
        touched_blocks_.clear();
    }
    plane_ = &plane;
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

void Sheet::take_block(Node first, Quanta* out) {
    const Slot stride = plane_->layout().stride();
    Quanta* from = points_left_.data() + first;
    for (std::size_t row = 0; row < block_area; row += block_side, from += stride) {
        std::memcpy(out + row, from, block_side * sizeof(Quanta));
        std::memset(from, 0, block_side * sizeof(Quanta));
    }
}

// The lack of branches is what lets a compiler use vectors.
void Sheet::merge_layers(Slot first, Page& page, std::vector<Quanta>& going_on) {
    std::array<Quanta, block_area> layer{};
    going_on.insert(going_on.end(), page.points_left.begin(), page.points_left.end());
    if (plane_->tariff().alternates) {
        take_block(plane_->node_of(first, DiagonalParity::odd, false), layer.data());
        going_on.insert(going_on.end(), layer.begin(), layer.end());
        for (std::size_t i = 0; i < block_area; ++i) {
            page.points_left[i] = std::max(page.points_left[i], layer[i]);
        }
    }
    if (plane_->tariff().may_end_move) {
        take_block(plane_->node_of(first, DiagonalParity::even, true), layer.data());
        for (std::size_t i = 0; i < block_area; ++i) {
            const CellCode ended = layer[i] > page.points_left[i] ? Page::ended : 0;
            page.codes[i] = (page.codes[i] & code::no_stop) | ended;
            page.points_left[i] = std::max(page.points_left[i], layer[i]);
        }
    }
}

std::shared_ptr<const FieldStore> Sheet::finish(const Mover& mover, SearchStates states) {
    std::ranges::sort(touched_blocks_);
    const Layout layout = plane_->layout();
    const bool has_layers = plane_->tariff().layers() > 1;
    PagePool pool{touched_blocks_.size()};
    std::vector<PagedField::PlacedPage> pages;
    pages.reserve(touched_blocks_.size());
    if (has_layers) {
        states.going_on.reserve(touched_blocks_.size() * block_area * plane_->tariff().parities());
    }
    for (const Slot first : touched_blocks_) {
        Page& page = pool.take();
        pages.push_back({layout.block_of(layout.cell_at(first)), &page});
        page.copy_codes(*plane_, first);
        take_block(first, page.points_left.data());
        if (has_layers) {
            merge_layers(first, page, states.going_on);
        }
        for (Slot row = 0; row < block_side; ++row) {
            touched_rows_[(first + row * layout.stride()) / block_side] = 0;
        }
    }
    touched_blocks_.clear();
    return std::make_shared<PagedField>(mover, *std::exchange(plane_, nullptr), std::move(pool),
                                        std::move(pages), std::move(states));
}

} // namespace rangelab::detail
