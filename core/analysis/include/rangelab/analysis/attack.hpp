#pragma once

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/movement/mover.hpp>
#include <rangelab/movement/range_field.hpp>

#include <stop_token>
#include <vector>

/// What a mover can strike: any cell within the board's bounds, whatever is on it. A `range`
/// argument is the mover's own; only its first turn counts.
namespace rangelab::analysis {

struct Target {
    UnitId unit{};
    Cell at{};

    friend bool operator==(const Target&, const Target&) = default;
};

struct AttackField {
    CellSet cells;               ///< Every cell that can be struck, inside the move range or not.
    std::vector<Target> targets; ///< The enemies on those cells, row by row.
};

/// The cells where a range may stop this turn.
CellSet stopping_cells(const RangeField& range);

/// Whether the mover, standing on `from`, can strike `target`. O(1), or O(distance) with sight.
bool can_strike(const Mover& mover, Cell from, Cell target);

/// What the mover can strike from any cell where it may stop. O(unbroken runs of stopping cells ×
/// attack distance + cells struck), plus the sight lines.
AttackField attack_field(const Mover& mover, const RangeField& range,
                         const std::stop_token& cancel = {});

/// What the mover can strike without moving.
AttackField firing_range(const Mover& mover, const std::stop_token& cancel = {});

/// The stopping cells from which `target` can be struck.
CellSet firing_positions(const Mover& mover, const RangeField& range, Cell target);

/// The cells in an enemy's zone of control; none under `ZoneOfControl::none`. O(units).
CellSet zone_cells(const StepRules& rules);

} // namespace rangelab::analysis
