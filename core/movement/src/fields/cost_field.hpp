#pragma once

#include "rules/budget.hpp"

#include <rangelab/movement/detail/field_store.hpp>

namespace rangelab::detail {

/// A field that stores costs alone. A state's predecessor is the first way in whose price makes up
/// the difference in cost, so every kernel gives the same routes without recording any.
class CostField : public FieldStore {
public:
    CostField(const Mover& mover, LastStep last_step, Views views = {})
        : FieldStore{mover, views}, rules_{mover.step_rules}, budgets_{mover, last_step},
          first_parity_{mover.parity} {}

    Cost points_left(Cell cell) const final;
    std::optional<Cell> predecessor(Cell cell) const final;
    std::optional<Route> route_to(Cell cell) const final;

protected:
    CellRect board() const;

    /// The least spent in `turn` by an arrival with this parity that does not end the move; blocked
    /// if there is none. One that lies on no cheapest route may be left out, unless it is the
    /// cell's cheapest of the kind. The default serves a field with one state a cell.
    virtual Cost going_on(Cell cell, Turn turn, DiagonalParity parity) const;

private:
    /// Fills in the arrival's link, and gives the arrival before it; none if no step explains it.
    std::optional<RouteStep> trace_back(RouteStep& arrival) const;
    /// The same for a cell's cheapest arrival, whose parity is found here too.
    std::optional<RouteStep> trace_back_cheapest(RouteStep& arrival) const;

    StepRules rules_;
    Budgets budgets_;
    DiagonalParity first_parity_;
};

} // namespace rangelab::detail
