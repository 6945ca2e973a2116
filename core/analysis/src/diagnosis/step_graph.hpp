#pragma once

#include "evidence.hpp"
#include "faults.hpp"

#include <deque>
#include <unordered_map>
#include <vector>

namespace rangelab::analysis {

/// Where a search has got to by one route.
struct Footing {
    std::size_t node = 0;
    Turn turn{};
    Cost spent{};
    DiagonalParity parity = DiagonalParity::even;
    bool ended = false;
};

/// A mover's steps as a game with some faults sees them. `StepRules` judges each, once, when a
/// search first needs it. Node 0 is the start.
class StepGraph {
public:
    struct Arc {
        std::size_t to = 0;
        Cost price = Cost::blocked();
        Cost dear_extra{}; ///< Above 0 on a 5-10-5 diagonal: what every second one adds.
        bool ends_move = false;
    };

    StepGraph(Mover mover, StepFaults faults);

    const Mover& mover() const { return mover_; }
    std::size_t size() const { return nodes_.size(); }
    Cell cell(std::size_t node) const { return nodes_[node].cell; }
    bool may_stop(std::size_t node) const { return nodes_[node].may_stop; }
    /// One for each direction in the order of `neighbours`, blocked or not, and then the links. It
    /// may add nodes. The graph owns the list.
    const std::vector<Arc>& arcs_from(std::size_t node);

    Footing start() const { return {.parity = mover_.parity}; }
    static Footing after(const Footing& from, const Arc& arc);
    Cost budget(Turn turn) const { return turn == Turn{} ? mover_.budget() : mover_.move; }
    bool affords(const Footing& from, const Footing& to) const;
    ListedCell listed(const Footing& footing) const;

private:
    struct Node {
        Cell cell;
        bool may_stop = false;
        std::vector<Arc> arcs{}; ///< Empty until they are asked for.
    };

    std::size_t node_at(Cell cell);
    const StepRules& rules_from(Cell cell) const;
    Arc arc_for(const StepRules& rules, const Step& step);

    Mover mover_;
    StepFaults faults_;
    LastStep last_step_;
    StepRules other_parity_;
    std::deque<Node> nodes_;
    std::unordered_map<Cell, std::size_t> numbers_;
};

/// Sorts the cells, and finds their extent.
Listing listing_of(std::vector<CellMap<ListedCell>::Entry> cells);

} // namespace rangelab::analysis
