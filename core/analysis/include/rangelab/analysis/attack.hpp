#pragma once

#include <rangelab/board/cell_set.hpp>
#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/range_field.hpp>

#include <stop_token>
#include <vector>

/// What a mover can strike: any cell within the board's bounds, whatever is on it. A `range`
/// argument is the mover's own; only its first turn counts. A large unit's distance is from its
/// nearest part, and it sees what any part does.
namespace rangelab::analysis {

struct Target {
    UnitId unit{};
    Cell at{}; ///< The first of its cells that can be struck.

    friend bool operator==(const Target&, const Target&) = default;
};

struct AttackField {
    CellSet cells;               ///< Every cell that can be struck, inside the move range or not.
    std::vector<Target> targets; ///< The enemies that it sees on those cells, row by row.
};

/// The cells where a range may stop this turn with at least `needs` points left: see `Attack`.
CellSet stopping_cells(const RangeField& range, Cost needs = {});

/// The ground that the mover's body covers on any of these cells.
CellSet covered_cells(const StepRules& rules, const CellSet& anchors);

/// What one attack strikes from any of `stops`.
CellSet struck_cells(const StepRules& rules, AttackRange attack, const CellSet& stops,
                     const std::stop_token& cancel = {});

/// What the mover can strike from any cell where it may stop. O(unbroken runs of stopping cells ×
/// attack distance + cells struck), plus the sight lines.
AttackField attack_field(const Mover& mover, const RangeField& range,
                         const std::stop_token& cancel = {});

/// What the mover can strike without moving.
AttackField firing_range(const Mover& mover, const std::stop_token& cancel = {});

/// The stopping cells from which `target`, or any part of it, can be struck.
CellSet firing_positions(const Mover& mover, const RangeField& range, Cell target);
CellSet firing_positions(const Mover& mover, const RangeField& range, const Body& target);

/// The ground in an enemy's zone of control; none under `ZoneOfControl::none`. O(units).
CellSet zone_cells(const StepRules& rules);

} // namespace rangelab::analysis
