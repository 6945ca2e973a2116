#include "fields/paged_field.hpp"

#include "fields/reach_batch.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace rangelab::detail {

void Page::copy_codes(const Plane& plane, Slot first) {
    const CellCode* from = plane.codes() + first;
    const Slot stride = plane.layout().stride();
    for (std::size_t row = 0; row < block_area; row += block_side, from += stride) {
        std::memcpy(&codes[row], from, block_side);
    }
}

// Aligned by hand, since an allocator seldom reuses a large aligned block that was just freed.
PagePool::PagePool(std::size_t capacity) {
    std::size_t bytes = capacity * sizeof(Page) + alignof(Page);
    memory_ = std::make_unique_for_overwrite<std::byte[]>(bytes);
    void* first = memory_.get();
    first_ = static_cast<Page*>(std::align(alignof(Page), capacity * sizeof(Page), first, bytes));
    next_ = first_;
}

PagedField::PagedField(const Mover& mover, const Plane& plane, PagePool pool,
                       std::vector<PlacedPage> pages, SearchStates states)
    : CostField{mover, plane.tariff().last_step}, layout_{plane.layout()}, pool_{std::move(pool)},
      pages_{std::move(pages)}, states_{std::move(states)}, parities_{plane.tariff().parities()},
      ended_flag_{plane.tariff().may_end_move ? Page::ended : CellCode{}},
      quantum_{plane.tariff().quantum} {
    Cell first = pages_.front().block;
    Cell last = pages_.back().block;
    band_starts_.reserve(static_cast<std::size_t>(last.y - first.y) + 2);
    for (std::size_t position = 0; position < pages_.size(); ++position) {
        const Cell block = pages_[position].block;
        band_starts_.resize(static_cast<std::size_t>(block.y - first.y) + 1, position);
        first.x = std::min(first.x, block.x);
        last.x = std::max(last.x, block.x);
    }
    band_starts_.push_back(pages_.size());
    bounds_ = layout_.cells_of(first).united(layout_.cells_of(last)).intersection(layout_.board());
    page_at(start())->codes[position_in_page(start())] = code::open; // A unit may always stay.
}

std::span<const PagedField::PlacedPage> PagedField::band(std::int32_t block_row) const {
    const auto row = static_cast<std::size_t>(block_row - pages_.front().block.y);
    return std::span{pages_}.subspan(band_starts_[row], band_starts_[row + 1] - band_starts_[row]);
}

Page* PagedField::page_at(Cell cell) const {
    if (!bounds_.contains(cell)) {
        return nullptr;
    }
    const Cell block = layout_.block_of(cell);
    const std::span<const PlacedPage> pages = band(block.y);
    if (pages.empty()) {
        return nullptr;
    }
    // Most bands have no gaps.
    const auto guess = static_cast<std::size_t>(block.x - pages.front().block.x);
    if (guess < pages.size() && pages[guess].block == block) {
        return pages[guess].page;
    }
    const auto found = std::ranges::lower_bound(pages, block, {}, &PlacedPage::block);
    return found != pages.end() && found->block == block ? found->page : nullptr;
}

std::size_t PagedField::position_in_page(Cell cell) const {
    return layout_.cells_of(layout_.block_of(cell)).index_of(cell);
}

std::size_t PagedField::size() const {
    if (size_ == 0) {
        summary_as_one_turn();
    }
    return size_;
}

std::optional<Reach> PagedField::at(Cell cell) const {
    const Page* page = page_at(cell);
    if (page == nullptr || page->points_left[position_in_page(cell)] == 0) {
        return std::nullopt;
    }
    const std::size_t position = position_in_page(cell);
    return reach_in(*page, position, turn_of(page->points_left[position]));
}

Turn PagedField::turn_of(Quanta left) const {
    const std::vector<Quanta>& starts = states_.later_turns;
    const auto next = std::ranges::upper_bound(starts, left, std::greater{});
    return {1 + static_cast<std::int32_t>(next - starts.begin())};
}

Cost PagedField::going_on(Cell cell, Turn turn, DiagonalParity parity) const {
    const Page* page = page_at(cell);
    const auto layer = static_cast<std::size_t>(parity);
    if (page == nullptr || layer >= parities_) {
        return Cost::blocked();
    }
    const auto number = static_cast<std::size_t>(page - pool_.taken().data());
    const std::size_t position = position_in_page(cell);
    Quanta left = states_.going_on.empty()
                      ? page->points_left[position]
                      : states_.going_on[(number * parities_ + layer) * block_area + position];
    const Quanta points = points_of(turn);
    if (left > points) { // That was in an earlier turn.
        const auto node = static_cast<Node>(layout_.slot_of(cell) + layer * layout_.slot_count());
        const auto after =
            std::ranges::upper_bound(states_.crossings, SearchStates::Crossing{node, points});
        left = after != states_.crossings.begin() && std::prev(after)->node == node
                   ? std::prev(after)->points_left
                   : 0;
    }
    return left != 0 && turn_of(left) == turn ? Cost::from_ticks((points - left) * quantum_)
                                              : Cost::blocked();
}

void PagedField::pour_into(ReachSink& sink) const {
    if (states_.later_turns.empty()) {
        pour_by(sink, [](Quanta /*left*/) { return Turn{}; });
    } else {
        pour_by(sink, [this](Quanta left) { return left == 0 ? Turn{} : turn_of(left); });
    }
}

template <class TurnOf> void PagedField::pour_by(ReachSink& sink, TurnOf turn_of) const {
    ReachBatch batch;
    std::size_t count = 0;
    const auto pour_row = [&](const Page& page, std::size_t first, Cell cell) {
        Quanta any = 0;
        for (std::size_t x = 0; x < block_side; ++x) {
            any |= page.points_left[first + x];
        }
        if (any == 0) {
            return;
        }
        if (count + block_side > ReachBatch::capacity) {
            sink.take(batch.first(std::exchange(count, 0)));
        }
        for (std::size_t position = first; position < first + block_side; ++position, ++cell.x) {
            batch.put(count, cell, reach_in(page, position, turn_of(page.points_left[position])));
            count += page.points_left[position] != 0 ? 1U : 0U;
        }
    };
    for (std::int32_t row = pages_.front().block.y; row <= pages_.back().block.y; ++row) {
        const std::span<const PlacedPage> pages = band(row);
        for (std::int32_t y = 0; y < block_side && !pages.empty(); ++y) {
            for (const auto& [block, page] : pages) {
                const Cell corner = layout_.cells_of(block).origin;
                pour_row(*page, static_cast<std::size_t>(y) * block_side, {corner.x, corner.y + y});
            }
        }
    }
    sink.take(batch.first(count));
}

RangeSummary PagedField::summary() const {
    return states_.later_turns.empty() ? summary_as_one_turn() : FieldStore::summary();
}

// The lack of branches is what lets a compiler use vectors.
RangeSummary PagedField::summary_as_one_turn() const {
    const Quanta points = states_.points;
    std::int32_t reached = 0;
    std::int32_t stops = 0;
    Quanta most_spent = 0;
    for (const Page& page : pool_.taken()) {
        for (std::size_t position = 0; position < block_area; ++position) {
            const Quanta left = page.points_left[position];
            const std::int32_t if_reached = -static_cast<std::int32_t>(left > 0);
            reached -= if_reached;
            stops += if_reached & (~page.codes[position] & code::no_stop);
            most_spent = std::max(most_spent, if_reached & (points - left));
        }
    }
    size_ = static_cast<std::size_t>(reached);
    return {.dearest = Cost::from_ticks(most_spent * quantum_),
            .stops = static_cast<std::size_t>(stops / code::no_stop)};
}

void PagedField::read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                            std::span<Cost> costs) const {
    if (columns.empty() || !states_.later_turns.empty()) {
        FieldStore::read_costs(y, columns, costs);
        return;
    }
    // Each page's part of the row is a cache miss. Gathering them first lets the misses overlap.
    const std::int32_t first = columns.front() - block_side;
    std::vector<Quanta> row(static_cast<std::size_t>(columns.back() + block_side - first));
    if (const Cell in_row{bounds_.origin.x, y}; bounds_.contains(in_row)) {
        const std::size_t position = position_in_page(in_row);
        for (const auto& [block, page] : band(layout_.block_of(in_row).y)) {
            const std::int32_t left = layout_.cells_of(block).origin.x;
            if (left > first && left <= columns.back()) {
                std::memcpy(&row[static_cast<std::size_t>(left - first)],
                            &page->points_left[position], block_side * sizeof(Quanta));
            }
        }
    }
    const std::int64_t quantum = quantum_;
    const std::int64_t all = states_.points * quantum;
    std::ranges::transform(columns, costs.begin(), [&](std::int32_t x) {
        const Quanta left = row[static_cast<std::size_t>(x - first)];
        // Walls fall at random, so a branch would be mispredicted.
        const std::int64_t if_unreached = -static_cast<std::int64_t>(left == 0);
        return Cost::from_ticks(((all - left * quantum) & ~if_unreached) |
                                (Cost::blocked().ticks() & if_unreached));
    });
}

} // namespace rangelab::detail
