#pragma once

#include <rangelab/movement/detail/window_view.hpp>
#include <rangelab/movement/reach.hpp>
#include <rangelab/movement/route.hpp>

#include <memory>
#include <optional>
#include <span>

namespace rangelab {

struct RangeSummary {
    Cost dearest{};        ///< The highest cost of any cell.
    Turn last_turn{};      ///< The latest turn of any cell.
    std::size_t stops = 0; ///< Cells that are places to stop, the start included.
};

namespace detail {

class FieldStore;

struct ReachedCell {
    Cell cell;
    Reach reach;
};

/// Takes a field's cells a batch at a time, so that a visitor is inlined whatever the storage.
class ReachSink {
public:
    virtual void take(std::span<const ReachedCell> batch) = 0;

protected:
    ~ReachSink() = default;
};

} // namespace detail

/// Where a mover can go: the one result that overlay, route preview and final move all read.
///
/// An immutable value that is O(1) to copy. It outlives the solver and the snapshot that made it,
/// never searches again, and may be read from several threads at once.
class RangeField {
public:
    /// Made by `RangeSolver`.
    explicit RangeField(std::shared_ptr<const detail::FieldStore> store)
        : store_{std::move(store)} {}

    Cell start() const;
    /// The points that the first turn had.
    Cost budget() const;
    /// A rectangle that holds every reached cell; not always the smallest.
    CellRect bounds() const;
    /// How many cells are reached, the start and pass-only cells included.
    std::size_t size() const;
    /// O(size).
    RangeSummary summary() const;

    /// None if the cell is out of range. O(log size) at worst.
    std::optional<Reach> at(Cell cell) const;
    /// The most points that any route has left on the cell, in the turn that first gets there: none
    /// after a step that ends the move, and out of range.
    Cost points_left(Cell cell) const;
    /// The cell before this one on its route; none at the start and out of range.
    std::optional<Cell> predecessor(Cell cell) const;
    /// The cheapest route, also to a pass-only cell; none out of range. O(its length).
    std::optional<Route> route_to(Cell cell) const;

    /// Sets one of `costs` for each of the ascending `columns` of row `y`: blocked where it is not
    /// reached. Much faster than `at` over a large range.
    void read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                    std::span<Cost> costs) const;

    /// Calls `visit(Cell, Reach)` for each reached cell, row by row.
    template <class Visit> void for_each(Visit visit) const {
        if (const detail::WindowView* window = window_view()) {
            window->for_each(visit);
            return;
        }
        if (const detail::LaneView* lanes = lane_view()) {
            lanes->for_each(visit);
            return;
        }
        class Sink final : public detail::ReachSink {
        public:
            explicit Sink(Visit& visitor) : visit_{visitor} {}
            void take(std::span<const detail::ReachedCell> batch) override {
                for (const detail::ReachedCell& reached : batch) {
                    visit_(reached.cell, reached.reach);
                }
            }

        private:
            Visit& visit_;
        };
        Sink sink{visit};
        pour_into(sink);
    }

    /// For Rangelab's own analyses; not part of the stable interface.
    const detail::FieldStore& detail_store() const { return *store_; }

private:
    /// A small range has one of these two, and any other neither.
    const detail::WindowView* window_view() const;
    const detail::LaneView* lane_view() const;
    void pour_into(detail::ReachSink& sink) const;

    std::shared_ptr<const detail::FieldStore> store_;
};

} // namespace rangelab
