#include "planes/step_table.hpp"

#include "planes/plane.hpp"
#include "rules/judge.hpp"

namespace rangelab::detail {
namespace {

/// Calls `visit(row, bits)` for each row of `cells`, which lie in the block at `corner`.
template <class Visit> void for_each_row_of_bits(CellRect cells, Cell corner, Visit visit) {
    const auto bits =
        static_cast<std::uint16_t>(((1U << cells.width) - 1) << (cells.origin.x - corner.x));
    for (std::int32_t y = cells.origin.y; y <= cells.last().y; ++y) {
        visit(static_cast<std::size_t>(y - corner.y), bits);
    }
}

std::size_t direction_of(Cell from, Cell to) {
    const auto& all = StepTable::directions;
    return static_cast<std::size_t>(std::ranges::find(all, Cell{to.x - from.x, to.y - from.y}) -
                                    all.begin());
}

} // namespace

void StepTable::prepare(Plane& plane, CellRect cells) {
    const Layout& layout = plane.layout();
    if (pages_.size() > max_pages) {
        clear();
    }
    if (pages_.empty()) {
        directory_ = ZeroedArray<std::uint32_t>{layout.block_count()};
    }
    for (const Cell block : layout.blocks_of(cells)) {
        Page& page = page_for(layout.number_of(block));
        const CellRect square = layout.cells_of(block);
        const CellRect part = cells.intersection(square);
        std::uint32_t missing = 0;
        for_each_row_of_bits(part, square.origin, [&](std::size_t row, std::uint32_t bits) {
            missing |= bits & ~std::uint32_t{page.known[row]};
        });
        if (missing != 0) {
            price(plane, page, part);
        }
    }
}

StepTable::Page& StepTable::page_for(std::size_t block_number) {
    if (directory_[block_number] == 0) {
        pages_.push_back(std::make_unique<Page>());
        directory_[block_number] = static_cast<std::uint32_t>(pages_.size());
    }
    return *pages_[directory_[block_number] - 1];
}

void StepTable::price(Plane& plane, Page& page, CellRect cells) {
    const Layout& layout = plane.layout();
    plane.prepare(layout.blocks_of(cells.grown(1)));
    const Judge judge{plane.rules()};
    const CellRect square = layout.cells_of(layout.block_of(cells.origin));
    for (const Cell cell : cells) {
        const std::size_t position = square.index_of(cell);
        std::uint16_t& known = page.known[position / block_side];
        const auto bit = static_cast<std::uint16_t>(1U << position % block_side);
        if ((known & bit) != 0) {
            continue;
        }
        known |= bit;
        const CellCode code = plane.codes()[layout.slot_of(cell)];
        const Steps steps = (code & code::irregular) != 0 ? judged(judge, plane.tariff(), cell)
                                                          : from_codes(plane, cell);
        page.marks[position] = steps.marks | ((code & code::no_stop) != 0 ? no_stop_mark : Lane{});
        for (std::size_t direction = 0; direction < directions.size(); ++direction) {
            page.prices[direction][position] = steps.prices[direction];
        }
    }
}

StepTable::Steps StepTable::judged(const Judge& judge, const Tariff& tariff, Cell cell) {
    Steps steps;
    steps.prices.fill(barred);
    for (const Cell next : neighbours(tariff.grid, cell)) {
        if (const StepVerdict verdict = judge.step({cell, next}); verdict.allowed()) {
            steps.prices[direction_of(cell, next)] =
                lane_of(tariff, tariff.quanta_of(verdict.bill.total()), verdict.ends_move());
        }
    }
    for (const Step& step : judge.index().setting().fixtures->links_from(cell)) {
        steps.marks |= judge.step(step).allowed() ? link_mark : Lane{};
    }
    return steps;
}

std::span<const StepTable::Hop> StepTable::hops(const Plane& plane) {
    if (hops_) {
        return *hops_;
    }
    std::vector<Hop>& hops = hops_.emplace();
    const Judge judge{plane.rules()};
    const auto add = [&](const Step& step) {
        if (const StepVerdict verdict = judge.step(step); verdict.allowed()) {
            const Quanta price = plane.tariff().quanta_of(verdict.bill.total());
            hops.push_back(
                {step.from, step.to, lane_of(plane.tariff(), price, verdict.ends_move())});
        }
    };
    const std::vector<Link>& links = judge.index().setting().fixtures->origin().board.links;
    for (std::uint32_t position = 0; position < links.size(); ++position) {
        add({links[position].from, links[position].to, LinkIndex{position}});
        add({links[position].to, links[position].from, LinkIndex{position}});
    }
    return hops;
}

StepTable::Steps StepTable::from_codes(const Plane& plane, Cell cell) {
    const Tariff& tariff = plane.tariff();
    const auto code_at = [&](Cell place) { return plane.codes()[plane.layout().slot_of(place)]; };
    Steps steps;
    steps.prices.fill(barred);
    for (const Cell next : neighbours(tariff.grid, cell)) {
        const bool cuts = tariff.grid == Grid::square8 && next.x != cell.x && next.y != cell.y;
        const std::size_t price_class = code_at(next) & code::price_class;
        if (price_class != 0 &&
            (!cuts || tariff.may_cut(code_at({next.x, cell.y}), code_at({cell.x, next.y})))) {
            steps.prices[direction_of(cell, next)] =
                lane_of(tariff, (cuts ? tariff.diagonal : tariff.straight)[price_class], false);
        }
    }
    return steps;
}

Lane StepTable::lane_of(const Tariff& tariff, Quanta price, bool ends_move) {
    dearest_ = std::max(dearest_, price);
    return static_cast<Lane>(std::min<std::int64_t>(
        std::int64_t{price} * tariff.lanes_a_quantum() + (ends_move ? 1 : 0), barred));
}

void StepTable::forget(const Layout& layout, CellRect cells) {
    hops_.reset();
    for (const Cell block : layout.blocks_of(cells)) {
        if (const std::uint32_t entry = directory_[layout.number_of(block)]; entry != 0) {
            const CellRect square = layout.cells_of(block);
            for_each_row_of_bits(cells.intersection(square), square.origin,
                                 [&](std::size_t row, std::uint16_t bits) {
                                     pages_[entry - 1]->known[row] &=
                                         static_cast<std::uint16_t>(~bits);
                                 });
        }
    }
}

void StepTable::clear() {
    pages_.clear();
    hops_.reset();
    dearest_ = 0;
}

} // namespace rangelab::detail
