#pragma once

#include <rangelab/movement/detail/label_store.hpp>
#include <rangelab/movement/route.hpp>

#include <optional>

namespace rangelab {

/// How a range reaches one cell.
struct Reach {
    Cost cost{}; ///< The least spent within `turn`.
    Turn turn{}; ///< The first turn that gets there.
    bool may_stop = false;

    friend bool operator==(const Reach&, const Reach&) = default;
};

/// Where a mover can go: the one result that overlay, route preview and final move all read.
///
/// A value that owns its data. It outlives the solver and the snapshot that made it, never searches
/// again, and may be read from several threads at once.
class RangeField {
public:
    /// Made by `RangeSolver`.
    explicit RangeField(detail::LabelStore labels);

    Cell start() const;
    /// The points that the first turn had.
    Cost budget() const;
    /// A rectangle that holds every reached cell; not always the smallest.
    CellRect bounds() const;
    /// How many cells are reached, the start and pass-only cells included.
    std::size_t size() const;

    /// None if the cell is out of range. O(log size) at worst.
    std::optional<Reach> at(Cell cell) const;
    /// The cell before this one on its route; none at the start and out of range.
    std::optional<Cell> predecessor(Cell cell) const;
    /// The cheapest route, also to a pass-only cell; none out of range. O(its length).
    std::optional<Route> route_to(Cell cell) const;

    /// Calls `visit(Cell, Reach)` for each reached cell, row by row.
    template <class Visit> void for_each(Visit visit) const {
        for (const detail::LabelIndex index : labels_.best_by_cell) {
            const detail::Label& label = labels_[index];
            visit(label.arrival.cell, reach_of(label));
        }
    }

private:
    static Reach reach_of(const detail::Label& label) {
        return {label.arrival.cost, label.arrival.turn, label.may_stop};
    }

    detail::LabelStore labels_;
};

} // namespace rangelab
