#pragma once

#include <rangelab/analysis/game_dump.hpp>
#include <rangelab/movement/mover.hpp>

namespace rangelab::analysis {

/// All that a game might print about one cell.
struct ListedCell {
    Cost cost{};
    Cost left{};   ///< The most that any route has left.
    Cost budget{}; ///< What its turn began with.
    Turn turn{};
    bool may_stop = true;
    bool is_start = false;
    std::uint32_t count = 0; ///< In a threat.
};

/// A range or a threat, ours or an imagined game's.
struct Listing {
    CellMap<ListedCell> cells{};
    CellRect extent{}; ///< Holds every cell that was looked at to make it.
};

/// A dump, and what counts as agreeing with it.
class Evidence {
public:
    /// `rules` say which ground is blocked.
    Evidence(GameDump dump, StepRules rules);

    const GameDump& dump() const { return dump_; }
    DumpMeasure measure() const { return dump_.measure(); }
    bool is_of_range() const { return dump_.kind == DumpKind::range; }
    Turn last_turn() const { return last_turn_; }
    CellRect extent() const { return extent_; }

    /// Whether what it gives as costs are rather points left, going by our own range.
    bool mislabels_points_left(const Listing& ours, Cell start) const;
    void read_costs_as_points_left();

    /// Null stands for a cell that is not listed.
    std::optional<MismatchKind> mismatch_at(Cell cell, const DumpedCell* game,
                                            const ListedCell* ours) const;
    /// O(cells of both).
    CellMap<Mismatch> mismatches_with(const Listing& listing) const;

private:
    bool may_leave_out(Cell cell, const ListedCell& ours) const;
    DumpedCell as_dumped(const ListedCell& ours) const;

    GameDump dump_;
    StepRules rules_;
    Turn last_turn_;
    CellRect extent_;
    bool lists_everything_ = false; ///< Crossed cells in a range, blocked ground in a threat.
};

/// 1 where our side is the more generous, -1 where the game's is, and 0 if they differ in stopping.
std::int32_t generosity(const Mismatch& mismatch);

} // namespace rangelab::analysis
