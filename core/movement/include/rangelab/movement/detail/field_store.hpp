#pragma once

#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/range_field.hpp>

namespace rangelab::detail {

/// What a `RangeField` reads. Each kernel keeps its result in the form that it found it in.
class FieldStore {
public:
    /// The forms in which a small range can be read in place. A store has at most one.
    struct Views {
        const WindowView* window;
        const LaneView* lanes;
    };

    explicit FieldStore(const Mover& mover, Views views = {})
        : start_{mover.start}, budget_{mover.budget()}, views_{views} {}
    FieldStore(const FieldStore&) = delete;
    FieldStore& operator=(const FieldStore&) = delete;
    virtual ~FieldStore() = default;

    Cell start() const { return start_; }
    Cost budget() const { return budget_; }
    const WindowView* window() const { return views_.window; }
    const LaneView* lanes() const { return views_.lanes; }

    virtual CellRect bounds() const = 0;
    virtual std::size_t size() const = 0;
    virtual std::optional<Reach> at(Cell cell) const = 0;
    virtual Cost points_left(Cell cell) const = 0;
    virtual std::optional<Cell> predecessor(Cell cell) const = 0;
    virtual std::optional<Route> route_to(Cell cell) const = 0;
    /// Every reached cell, row by row.
    virtual void pour_into(ReachSink& sink) const = 0;

    /// O(size).
    virtual RangeSummary summary() const;
    /// Sets one of `costs` for each of the ascending `columns` of row `y`: blocked where it is not
    /// reached.
    virtual void read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                            std::span<Cost> costs) const;

private:
    Cell start_;
    Cost budget_;
    Views views_;
};

} // namespace rangelab::detail
