#pragma once

#include "fields/cost_field.hpp"

namespace rangelab::detail {

/// A range that a `WindowView` or a `LaneView` describes. The class derived from it owns the
/// arrays.
template <class View> class SmallField : public CostField {
public:
    CellRect bounds() const final { return view_.frame.intersection(board()); }
    std::size_t size() const final { return view_.reached.count_in(view_.frame); }

    std::optional<Reach> at(Cell cell) const final {
        if (!view_.frame.contains(cell) || !view_.reached.has(view_.frame.index_of(cell))) {
            return std::nullopt;
        }
        return view_.reach_at(view_.frame.index_of(cell));
    }

    void pour_into(ReachSink& sink) const final {
        const auto pour = [&](Cell cell, Reach reach) {
            const ReachedCell reached{cell, reach};
            sink.take({&reached, 1});
        };
        visit_reached(view_, pour);
    }

protected:
    SmallField(const Mover& mover, LastStep last_step)
        : CostField{mover, last_step, views_of(&view_)} {}

    View& view() { return view_; }
    const View& view() const { return view_; }

private:
    static Views views_of(const WindowView* window) { return {window, nullptr}; }
    static Views views_of(const LaneView* lanes) { return {nullptr, lanes}; }

    View view_;
};

} // namespace rangelab::detail
