#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"
#include "planes/zeroed_array.hpp"

#include <rangelab/movement/detail/window_view.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace rangelab::detail {

class Plane;

/// A price or a cost in 16 bits. It counts quanta, or where a step may end the move, twice that
/// plus 1 if it does: so the least of several arrivals is the one that a cell reports.
using Lane = std::uint16_t;
inline constexpr Lane barred = 0xFFFF;

/// The price of every step out of the cells that small searches have come near, whatever rules made
/// it. A cell is priced when it is first needed, and again after a change close by.
class StepTable {
public:
    /// The first four are those of `square4`. A hex has six of the eight.
    static constexpr std::array<Cell, 8> directions{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
    static constexpr Lane no_stop_mark = LaneView::no_stop_mark;
    static constexpr Lane link_mark = 4;    ///< A link that the mover can take leaves from here.
    static constexpr Lane unknown_mark = 8; ///< The steps out of here have yet to be priced.
    static_assert(link_mark > LaneView::ended_mark && unknown_mark < 1 << LaneView::turn_shift);

    struct Steps {
        std::array<Lane, directions.size()> prices{}; ///< At even parity.
        Lane marks = 0;
    };
    struct Hop {
        Cell from;
        Cell to;
        Lane price = 0;
    };
    /// One block, row by row. A row's length can be read from anywhere in any of its layers.
    struct Page {
        std::array<Lane, block_area> marks;
        std::array<std::array<Lane, block_area>, directions.size()> prices;
        std::array<Lane, block_side> overrun;
    };

    /// Starts a search. Pages are good until the next one.
    void begin(const Layout& layout) {
        if (pages_.empty() || pages_.size() > max_pages) {
            clear();
            directory_ = ZeroedArray<std::uint32_t>{layout.block_count()};
        }
    }
    Page& page(std::size_t block_number) {
        const std::uint32_t entry = directory_[block_number];
        return entry != 0 ? *pages_[entry - 1] : add_page(block_number);
    }
    /// Prices those of `cells` that are unknown. They are on the board of `plane`, which owns this.
    void prepare(Plane& plane, CellRect cells);
    /// The steps out of one cell, as `judge` prices them.
    Steps judged(const Judge& judge, const Tariff& tariff, Cell cell);
    /// Every step along a link that the mover may take. O(links) after a change.
    std::span<const Hop> hops(const Plane& plane);
    /// No step that has been priced costs more, even if it was too dear for a lane.
    Quanta dearest() const { return dearest_; }

    bool empty() const { return pages_.empty() && !hops_; }
    void forget(const Layout& layout, CellRect cells);
    void clear();

private:
    static constexpr std::size_t max_pages = 1024;

    Page& add_page(std::size_t block_number);
    void price(Plane& plane, Cell block, CellRect cells);
    Steps from_codes(const Plane& plane, Cell cell);
    Lane lane_of(const Tariff& tariff, Quanta price, bool ends_move);

    ZeroedArray<std::uint32_t> directory_; ///< By block: positions in `pages_` plus 1, or 0.
    std::vector<std::unique_ptr<Page>> pages_;
    std::optional<std::vector<Hop>> hops_;
    Quanta dearest_ = 0;
};

} // namespace rangelab::detail
