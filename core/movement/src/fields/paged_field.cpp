#include "fields/paged_field.hpp"

#include <algorithm>
#include <utility>

namespace rangelab::detail {

PagedField::PagedField(const Mover& mover, const Plane& plane, Contents contents)
    : CostField{mover}, layout_{plane.layout()}, blocks_{std::move(contents.blocks)},
      pages_{std::move(contents.pages)}, points_{contents.points},
      quantum_{plane.tariff().quantum}, size_{contents.size} {
    const std::int32_t rows = blocks_.back().y - blocks_.front().y + 1;
    row_starts_.reserve(static_cast<std::size_t>(rows) + 1);
    for (std::size_t page = 0; page < blocks_.size(); ++page) {
        const Cell block = blocks_[page];
        row_starts_.resize(static_cast<std::size_t>(block.y - blocks_.front().y) + 1, page);
        bounds_ = bounds_.united(layout_.cells_of(block));
    }
    row_starts_.push_back(blocks_.size());
    bounds_ = bounds_.intersection(layout_.board());
    entry_at(find_page(layout_.block_of(start())), start()) |= 1;
}

std::size_t PagedField::find_page(Cell block) const {
    const auto row = static_cast<std::size_t>(block.y - blocks_.front().y);
    const std::size_t first = row_starts_[row];
    // Most rows of blocks have no gaps.
    const std::size_t guess = first + static_cast<std::size_t>(block.x - blocks_[first].x);
    if (guess < blocks_.size() && blocks_[guess] == block) {
        return guess;
    }
    const std::span<const Cell> in_row{&blocks_[first], row_starts_[row + 1] - first};
    const auto found = std::ranges::lower_bound(in_row, block);
    return found != in_row.end() && *found == block
               ? first + static_cast<std::size_t>(found - in_row.begin())
               : blocks_.size();
}

PagedField::Entry& PagedField::entry_at(std::size_t page, Cell cell) const {
    const Cell corner = layout_.cells_of(blocks_[page]).origin;
    return pages_[page][static_cast<std::size_t>(cell.y - corner.y)]
                 [static_cast<std::size_t>(cell.x - corner.x)];
}

std::optional<Reach> PagedField::at(Cell cell) const {
    if (!bounds_.contains(cell)) {
        return std::nullopt;
    }
    const std::size_t page = find_page(layout_.block_of(cell));
    if (page == blocks_.size() || entry_at(page, cell) < 2) {
        return std::nullopt;
    }
    return reach_of(entry_at(page, cell));
}

void PagedField::pour_into(ReachSink& sink) const {
    ReachBatch batch;
    std::size_t count = 0;
    const auto pour_row = [&](const Row& row, Cell cell) {
        Entry any = 0;
        for (const Entry entry : row) {
            any |= entry;
        }
        if (any < 2) {
            return;
        }
        if (count + row.size() > ReachBatch::capacity) {
            sink.take(batch.first(std::exchange(count, 0)));
        }
        for (const Entry entry : row) {
            batch.put(count, cell, reach_of(entry));
            count += entry >= 2 ? 1 : 0;
            ++cell.x;
        }
    };
    for (std::size_t band = 0; band + 1 < row_starts_.size(); ++band) {
        for (std::int32_t y = 0; y < block_side; ++y) {
            for (std::size_t page = row_starts_[band]; page < row_starts_[band + 1]; ++page) {
                const Cell corner = layout_.cells_of(blocks_[page]).origin;
                pour_row(pages_[page][static_cast<std::size_t>(y)], {corner.x, corner.y + y});
            }
        }
    }
    sink.take(batch.first(count));
}

} // namespace rangelab::detail
