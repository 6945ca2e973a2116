#pragma once

#include "planes/changes.hpp"
#include "planes/exit_memo.hpp"
#include "planes/layout.hpp"
#include "planes/step_table.hpp"
#include "planes/tariff.hpp"
#include "planes/zeroed_array.hpp"

namespace rangelab::detail {

/// A board as one profile and team see it: a `CellCode` for each cell, compiled from `StepRules` a
/// block at a time, when a search first comes near.
class Plane {
public:
    /// Bytes past the last slot that a kernel may read, so that it can copy whole vectors.
    static constexpr std::size_t overrun = 64;

    explicit Plane(StepRules rules);

    /// Makes this the plane of other rules, keeping the cells that are the same under both.
    void retarget(StepRules rules);

    const StepRules& rules() const { return rules_; }
    const Layout& layout() const { return layout_; }
    const Tariff& tariff() const { return tariff_; }
    Grid grid() const { return tariff_.grid; }
    Corners corners() const { return tariff_.corners; }

    /// By slot.
    const CellCode* codes() const { return codes_.data(); }
    /// Compiles those of the blocks that are not compiled yet.
    void prepare(CellRect blocks);

    StepTable& steps() { return steps_; }

    /// The state in which a step leaves a unit on a cell. Its layer is that of its parity, or the
    /// last of `Tariff::layers` if the move has ended.
    Node node_of(Slot cell, DiagonalParity parity, bool ended) const {
        const std::uint32_t layer =
            ended ? tariff_.layers() - 1 : static_cast<std::uint32_t>(parity);
        return cell + layer * static_cast<Node>(layout_.slot_count());
    }
    /// The steps out of an irregular cell. Good until the next call.
    std::span<const Exit> exits_from(Node node) {
        const std::span<const Exit> known = memo_.find(node);
        return known.empty() ? memo_.remember(node, exits_for(rules_, node)) : known;
    }
    /// The same as other rules judge them: those of the unit that starts there.
    std::span<const Exit> exits_for(const StepRules& rules, Node node);
    /// No step that the codes allow or that has been listed as an exit costs more.
    Quanta dearest_step() const { return std::max(tariff_.dearest, dearest_exit_); }

private:
    bool is_compiled(Cell block) const {
        return codes_[layout_.first_slot_of(block)] != code::uncompiled;
    }
    void fill(Cell block, CellCode code);
    void forget(CellRect blocks);
    /// Takes the tariff of `rules`. False if no code can be kept.
    bool retariff(const StepRules& rules);
    void refresh(const Judge& judge, CellRect cells);
    /// Takes in a unit that has come to a place.
    void welcome(const Judge& judge, UnitIndex unit);

    StepRules rules_;
    Layout layout_;
    ZeroedArray<CellCode> codes_;
    Tariff tariff_;
    StepTable steps_;
    ExitMemo memo_;
    std::vector<Exit> listed_exits_;
    Quanta dearest_exit_ = 0;
    Changes changes_;
};

} // namespace rangelab::detail
