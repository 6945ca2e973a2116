#include "kernels/sheet.hpp"

#include "fields/paged_field.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace rangelab::detail {
namespace {

/// Turns rows of a sheet into rows of a page, and keeps totals for each column. The copies and the
/// lack of branches are what let a compiler use vectors.
class RowPacker {
public:
    explicit RowPacker(Quanta few_points) : few_points_{few_points} {}

    PagedField::Row pack(const Quanta* points_left, const CellCode* codes) {
        PagedField::Row row;
        std::array<CellCode, block_side> row_codes;
        std::memcpy(row.data(), points_left, sizeof row);
        std::memcpy(row_codes.data(), codes, sizeof row_codes);
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Quanta left = row[x];
            reached_[x] += static_cast<std::int32_t>(left > 0);
            few_[x] |= -static_cast<std::int32_t>(left > 0) & (left - few_points_ - 1);
            row[x] = left * 2 + (~row_codes[x] & code::no_stop) / code::no_stop;
        }
        return row;
    }

    std::size_t cells_reached() const {
        return static_cast<std::size_t>(std::accumulate(reached_.begin(), reached_.end(), 0));
    }
    /// Whether any reached cell had `few_points` or fewer left.
    bool saw_few_points() const { return std::ranges::min(few_) < 0; }

private:
    Quanta few_points_;
    PagedField::Row reached_{};
    PagedField::Row few_{}; ///< The sign is the flag.
};

} // namespace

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
    const CellCode* const codes = plane_->codes();
    PagedField::Contents contents{
        .blocks = std::vector<Cell>(touched_blocks_.size()),
        .pages = std::make_unique_for_overwrite<PagedField::Page[]>(touched_blocks_.size()),
        .points = points_};
    RowPacker packer{plane_->dearest_step()};
    for (std::size_t page = 0; page < touched_blocks_.size(); ++page) {
        Slot first = touched_blocks_[page];
        contents.blocks[page] = layout.block_of(layout.cell_at(first));
        for (PagedField::Row& row : contents.pages[page]) {
            row = packer.pack(&points_left_[first], codes + first);
            clear_row(first);
            first += layout.stride();
        }
    }
    contents.size = packer.cells_reached();
    touched_blocks_.clear();
    const Plane& plane = *std::exchange(plane_, nullptr);
    if (points_ > max_quanta && packer.saw_few_points()) {
        return nullptr;
    }
    return std::make_shared<PagedField>(mover, plane, std::move(contents));
}

void Sheet::abandon() {
    for (const Slot first : touched_blocks_) {
        for (Slot row = 0; row < block_side; ++row) {
            clear_row(first + row * plane_->layout().stride());
        }
    }
    touched_blocks_.clear();
    plane_ = nullptr;
}

void Sheet::clear_row(Slot first) {
    std::fill_n(&points_left_[first], block_side, 0);
    touched_rows_[first / block_side] = 0;
}

} // namespace rangelab::detail
