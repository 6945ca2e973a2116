#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"
#include "planes/zeroed_array.hpp"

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
    static constexpr Lane no_stop_mark = 1;
    static constexpr Lane link_mark = 2; ///< A link that the mover can take leaves from here.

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
        std::array<std::uint16_t, block_side> known; ///< A bit for each cell.
    };

    /// Prices those of `cells` that are not known. They are on the board of `plane`, which owns
    /// this.
    void prepare(Plane& plane, CellRect cells);
    /// Good until the next `prepare`, which must have covered part of the block.
    const Page& page(std::size_t block_number) const {
        return *pages_[directory_[block_number] - 1];
    }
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

    Page& page_for(std::size_t block_number);
    void price(Plane& plane, Page& page, CellRect cells);
    Steps from_codes(const Plane& plane, Cell cell);
    Lane lane_of(const Tariff& tariff, Quanta price, bool ends_move);

    ZeroedArray<std::uint32_t> directory_; ///< By block: positions in `pages_` plus 1, or 0.
    std::vector<std::unique_ptr<Page>> pages_;
    std::optional<std::vector<Hop>> hops_;
    Quanta dearest_ = 0;
};

} // namespace rangelab::detail
