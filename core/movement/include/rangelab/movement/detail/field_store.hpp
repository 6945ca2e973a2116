#pragma once

#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/range_field.hpp>

namespace rangelab::detail {

/// What a `RangeField` reads. Each kernel keeps its result in the form that it found it in.
class FieldStore {
public:
    explicit FieldStore(const Mover& mover, const WindowView* window = nullptr)
        : start_{mover.start}, budget_{mover.budget()}, window_{window} {}
    FieldStore(const FieldStore&) = delete;
    FieldStore& operator=(const FieldStore&) = delete;
    virtual ~FieldStore() = default;

    Cell start() const { return start_; }
    Cost budget() const { return budget_; }
    /// Null unless the store is a window.
    const WindowView* window() const { return window_; }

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
    const WindowView* window_;
};

} // namespace rangelab::detail
