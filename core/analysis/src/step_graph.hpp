#pragma once

#include <rangelab/movement/detail/snapshot_index.hpp>
#include <rangelab/movement/mover.hpp>

#include <functional>

namespace rangelab::analysis {

/// Calls `visit(Step)` for each step out of a cell that stays on the board, legal or not.
template <class Visit> void for_each_step_from(const StepRules& rules, Cell cell, Visit visit) {
    const Board& board = rules.scenario().board;
    for (const Cell next : neighbours(board.grid, cell)) {
        if (board.bounds().contains(next)) {
            visit(Step{.from = cell, .to = next});
        }
    }
    for (const detail::LinkExit& exit : rules.detail_index()->links_from(cell)) {
        visit(Step{.from = cell, .to = exit.to, .link = exit.link});
    }
}

/// The steps that one mover could try within a turn, whatever its budget, in either direction.
class StepGraph {
public:
    /// O(links). The mover must outlive the graph.
    explicit StepGraph(const Mover& mover);

    const Mover& mover() const { return *mover_; }

    /// Calls `visit(Step)` for each step into a cell from the board, legal or not.
    template <class Visit> void for_each_step_into(Cell cell, Visit visit) const {
        const Board& board = mover_->step_rules.scenario().board;
        for (const Cell previous : neighbours(board.grid, cell)) {
            if (board.bounds().contains(previous)) {
                visit(Step{.from = previous, .to = cell});
            }
        }
        for (const Step& step : link_arrivals_.at(cell)) {
            visit(step);
        }
    }

    /// The rules' verdict, counting a step out of a cell that ends the move as refused.
    Refusal refusal_of(const Step& step) const;

    /// Under `LastStep::any`, the least budget that reaches `cell`: a tick more than it takes to
    /// get to the last step. `cost_of` gives the cheapest cost of a cell, or infinity.
    Cost budget_for_last_step(Cell cell, const std::function<Cost(Cell)>& cost_of) const;

    /// A quick, one-sided test: true if `cell` lies in a small pocket that the mover cannot enter.
    /// It saves flooding a whole board to learn the same.
    bool in_sealed_pocket(Cell cell) const;

private:
    const Mover* mover_;
    detail::CellMultimap<Step> link_arrivals_;
};

} // namespace rangelab::analysis
