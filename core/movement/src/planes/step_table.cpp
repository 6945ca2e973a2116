#include "planes/step_table.hpp"

#include "planes/plane.hpp"
#include "rules/judge.hpp"

namespace rangelab::detail {
namespace {

std::size_t direction_of(Cell from, Cell to) {
    const auto& all = StepTable::directions;
    return static_cast<std::size_t>(std::ranges::find(all, Cell{to.x - from.x, to.y - from.y}) -
                                    all.begin());
}

} // namespace

void StepTable::prepare(Plane& plane, CellRect cells) {
    const Layout& layout = plane.layout();
    plane.prepare(layout.blocks_of(cells.grown(1)));
    for (const Cell block : layout.blocks_of(cells)) {
        price(plane, block, cells);
    }
}

StepTable::Page& StepTable::add_page(std::size_t block_number) {
    Page& page = *pages_.emplace_back(std::make_unique<Page>());
    page.marks.fill(unknown_mark);
    directory_[block_number] = static_cast<std::uint32_t>(pages_.size());
    return page;
}

void StepTable::price(Plane& plane, Cell block, CellRect cells) {
    const Layout& layout = plane.layout();
    const Judge judge{plane.rules()};
    const CellRect square = layout.cells_of(block);
    Page& page = this->page(layout.number_of(block));
    for (const Cell cell : cells.intersection(square)) {
        const std::size_t position = square.index_of(cell);
        if (page.marks[position] != unknown_mark) {
            continue;
        }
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
                lane_of(tariff, (cuts ? tariff.diagonal : tariff.straight)[price_class],
                        (code_at(next) & code::halts) != 0);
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
            for (const Cell cell : cells.intersection(square)) {
                pages_[entry - 1]->marks[square.index_of(cell)] = unknown_mark;
            }
        }
    }
}

void StepTable::clear() {
    pages_.clear();
    hops_.reset();
    dearest_ = 0;
}

} // namespace rangelab::detail
