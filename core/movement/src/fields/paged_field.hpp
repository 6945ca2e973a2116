#pragma once

#include "fields/cost_field.hpp"
#include "planes/plane.hpp"

#include <atomic>
#include <memory>
#include <vector>

namespace rangelab::detail {

/// One block of a field, row by row. It is left bare until it is written.
struct alignas(64) Page {
    /// Where a step may end the move, this flag means that every cheapest arrival does.
    static constexpr CellCode ended = code::irregular;

    std::array<Quanta, block_area> points_left; ///< Of the best arrival; 0 where not reached.
    std::array<CellCode, block_area> codes;

    /// `first` is the top-left slot of a compiled block.
    void copy_codes(const Plane& plane, Slot first);
};

/// Room for pages, which costs time and memory only for those that are written.
class PagePool {
public:
    explicit PagePool(std::size_t capacity);

    /// At most `capacity` times.
    Page& take() { return *::new (next_++) Page; }
    /// In the order of their addresses, which is the quickest to read them all in.
    std::span<const Page> taken() const { return {first_, next_}; }

private:
    std::unique_ptr<std::byte[]> memory_;
    Page* first_;
    Page* next_;
};

/// What it takes, besides a cell's best arrival, to tell its turn and to trace routes.
struct SearchStates {
    /// An arrival on a cell that cannot be stopped on, which later turns may cross again.
    struct Crossing {
        Node node = 0;
        Quanta points_left = 0;

        friend auto operator<=>(const Crossing&, const Crossing&) = default;
    };

    Quanta points = 0;                 ///< What the start holds.
    std::vector<Quanta> later_turns{}; ///< What each of those starts with, so descending.
    /// If a cell has several states: for each page and parity, the points left by the best arrivals
    /// that do not end the move.
    std::vector<Quanta> going_on{};
    std::vector<Crossing> crossings{}; ///< Sorted. Empty for one turn.
};

/// A field of any shape and size: a page for each block that it reaches.
class PagedField final : public CostField {
public:
    struct PlacedPage {
        Cell block;
        Page* page = nullptr;
    };

    /// `pages` come from `pool` and are in row order; its other pages hold no points.
    PagedField(const Mover& mover, const Plane& plane, PagePool pool, std::vector<PlacedPage> pages,
               SearchStates states);

    CellRect bounds() const override { return bounds_; }
    std::size_t size() const override;
    std::optional<Reach> at(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;
    RangeSummary summary() const override;
    void read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                    std::span<Cost> costs) const override;

private:
    /// The pages of one row of blocks within the bounds.
    std::span<const PlacedPage> band(std::int32_t block_row) const;
    /// Null if the field does not reach the cell's block.
    Page* page_at(Cell cell) const;
    std::size_t position_in_page(Cell cell) const;
    /// Also counts the cells, and does so rightly for any number of turns.
    RangeSummary summary_as_one_turn() const;
    Cost going_on(Cell cell, Turn turn, DiagonalParity parity) const override;

    Quanta points_of(Turn turn) const {
        return turn == Turn{} ? states_.points
                              : states_.later_turns[static_cast<std::size_t>(turn.number) - 2];
    }
    /// `left` is above 0.
    Turn turn_of(Quanta left) const;
    Reach reach_in(const Page& page, std::size_t position, Turn turn) const {
        return {Cost::from_ticks((points_of(turn) - page.points_left[position]) * quantum_), turn,
                (page.codes[position] & code::no_stop) == 0,
                (page.codes[position] & ended_flag_) != 0};
    }
    template <class TurnOf> void pour_by(ReachSink& sink, TurnOf turn_of) const;

    Layout layout_;
    PagePool pool_;
    std::vector<PlacedPage> pages_;
    std::vector<std::size_t> band_starts_; ///< Positions in `pages_`, from the first band used.
    SearchStates states_;
    std::size_t parities_;
    CellCode ended_flag_; ///< 0 if no step ends the move.
    std::int64_t quantum_;
    CellRect bounds_;
    mutable std::atomic<std::size_t> size_ = 0; ///< 0 until someone has counted.
};

} // namespace rangelab::detail
