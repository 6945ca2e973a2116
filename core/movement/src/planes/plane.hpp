#pragma once

#include "planes/exit_memo.hpp"
#include "planes/layout.hpp"
#include "planes/tariff.hpp"
#include "planes/zeroed_array.hpp"

namespace rangelab::detail {

/// A board as one profile and team see it: a `CellCode` for each cell, compiled from `StepRules` a
/// block at a time, when a search first comes near.
class Plane {
public:
    /// Bytes past the last slot that a kernel may read, so that it can copy whole vectors.
    static constexpr std::size_t overrun = 64;

    explicit Plane(const StepRules& rules);

    /// Makes this the plane of other rules, keeping the blocks that are the same under both.
    void retarget(const StepRules& rules);

    const StepRules& rules() const { return rules_; }
    const Layout& layout() const { return layout_; }
    const Tariff& tariff() const { return tariff_; }
    Grid grid() const { return grid_; }
    Corners corners() const { return corners_; }
    LastStep last_step() const { return last_step_; }

    /// By slot.
    const CellCode* codes() const { return codes_.data(); }
    /// Compiles those of the blocks that are not compiled yet.
    void prepare(CellRect blocks);

    /// The steps out of an irregular cell that a unit has entered. Good until the next call.
    std::span<const Exit> exits_from(Slot cell) {
        const std::span<const Exit> known = memo_.find(cell);
        return known.empty() ? learn_exits(cell) : known;
    }
    /// The steps out of the cell where the unit that `rules` judge for starts.
    std::span<const Exit> exits_from_start(const StepRules& rules, Cell start);
    /// No step that the codes allow or that has been listed as an exit costs more.
    Quanta dearest_step() const { return std::max(tariff_.dearest, dearest_exit_); }

private:
    void adopt(const StepRules& rules, Tariff tariff);
    bool compiles_like(const StepRules& rules, const Tariff& tariff) const;
    void forget(CellRect blocks);
    std::span<const Exit> learn_exits(Slot cell);

    StepRules rules_;
    Layout layout_;
    ZeroedArray<CellCode> codes_;
    Tariff tariff_;
    Grid grid_{};
    Corners corners_{};
    LastStep last_step_{};
    ExitMemo memo_;
    std::vector<Exit> listed_exits_;
    Quanta dearest_exit_ = 0;
};

} // namespace rangelab::detail
