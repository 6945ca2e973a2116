#pragma once

#include <rangelab/movement/detail/field_store.hpp>

namespace rangelab::detail {

/// A one-turn field that stores costs alone. A cell's predecessor is the first way in whose price
/// makes up the difference in cost, so every kernel gives the same routes without recording any.
class CostField : public FieldStore {
public:
    explicit CostField(const Mover& mover, const WindowView* window = nullptr)
        : FieldStore{mover, window}, rules_{mover.step_rules} {}

    std::optional<Cell> predecessor(Cell cell) const final;
    std::optional<Route> route_to(Cell cell) const final;

protected:
    CellRect board() const { return rules_.scenario().board.bounds(); }

private:
    /// The last step of the route to a reached cell other than the start.
    Step step_into(Cell cell, Cost cost) const;
    bool leads_to_cost(const Step& step, Cost cost) const;

    StepRules rules_;
};

} // namespace rangelab::detail
