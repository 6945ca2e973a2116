#include "planes/plane.hpp"

#include "planes/cell_compiler.hpp"
#include "rules/judge.hpp"

#include <algorithm>
#include <utility>

namespace rangelab::detail {

Plane::Plane(StepRules rules)
    : rules_{std::move(rules)}, layout_{rules_.detail_index()->setting().tiles.bounds()},
      codes_{layout_.slot_count() + overrun}, tariff_{Judge{rules_}} {}

void Plane::retarget(StepRules rules) {
    const Setting& old = rules_.detail_index()->setting();
    const Setting& now = rules.detail_index()->setting();
    if (now.tiles.bounds() != layout_.board()) {
        *this = Plane{std::move(rules)};
        return;
    }
    const Judge judge{rules};
    const bool same_tariff = now.tables == old.tables && now.fixtures == old.fixtures &&
                             rules.detail_identity().profile == rules_.detail_identity().profile &&
                             judge.body_at({}).size == tariff_.body_size;
    if (same_tariff || retariff(rules)) {
        find_changes(rules_, rules, changes_);
        for (const CellRect region : changes_.ground) {
            refresh(judge, region.grown(tariff_.body_size));
        }
        for (const CellRect region : changes_.units) {
            refresh(judge, region.grown(tariff_.unit_reach));
        }
        for (const UnitIndex unit : changes_.arrivals) {
            welcome(judge, unit);
        }
    } else {
        forget(layout_.all_blocks());
        steps_.clear();
    }
    rules_ = std::move(rules);
    memo_.clear();
    dearest_exit_ = 0;
}

// Codes hold a cost's class and not its value, so dragging a cost seldom recompiles anything.
bool Plane::retariff(const StepRules& rules) {
    const Judge was{rules_};
    const Judge is{rules};
    const Tariff before = std::exchange(tariff_, Tariff{is});
    const ResolvedProfile& old = was.profile();
    const ResolvedProfile& now = is.profile();
    const Board& old_board = was.index().setting().tables->source().board;
    const Board& board = is.index().setting().tables->source().board;
    if (now != old || board.terrains != old_board.terrains || tariff_.quantum != before.quantum ||
        tariff_.may_end_move != before.may_end_move) {
        steps_.clear();
    }
    return tariff_.terrain_codes == before.terrain_codes && tariff_.grid == before.grid &&
           tariff_.body_size == before.body_size && now.rules == old.rules &&
           now.meets == old.meets && now.edge_costs == old.edge_costs &&
           now.edge_ends_move == old.edge_ends_move && board.edge_types == old_board.edge_types &&
           now.transitions == old.transitions &&
           std::ranges::equal(board.terrains, old_board.terrains, {}, &Terrain::no_zone,
                              &Terrain::no_zone) &&
           (now.transitions.empty() || board.terrains == old_board.terrains);
}

void Plane::refresh(const Judge& judge, CellRect cells) {
    cells = cells.intersection(layout_.board());
    if (!steps_.empty()) {
        steps_.forget(layout_, cells.grown(1));
    }
    if (cells.area() > 2 * block_area) {
        forget(layout_.blocks_of(cells)); // No search may ever come back to most of it.
        return;
    }
    const CellRect blocks = layout_.blocks_of(cells);
    for (const Cell block : blocks) {
        if (is_compiled(block)) {
            compile_cells(judge, tariff_, layout_,
                          blocks.area() == 1 ? cells : cells.intersection(layout_.cells_of(block)),
                          codes_.data());
        }
    }
}

void Plane::welcome(const Judge& judge, UnitIndex unit) {
    const CellRect around = judge.index().body(unit).bounds().grown(tariff_.unit_reach);
    if (tariff_.body_size > 1 || judge.profile().rules.zoc_ally_lifts) {
        refresh(judge, around);
        return;
    }
    if (!steps_.empty()) {
        steps_.forget(layout_, around.grown(1));
    }
    stamp_unit(judge, tariff_, layout_, unit, codes_.data());
}

void Plane::prepare(CellRect blocks) {
    for (const Cell block : blocks) {
        if (is_compiled(block)) {
            continue;
        }
        fill(block, code::wall);
        if (const CellRect cells = layout_.cells_of(block).intersection(layout_.board());
            !cells.empty()) {
            compile_cells(Judge{rules_}, tariff_, layout_, cells, codes_.data());
        }
    }
}

void Plane::forget(CellRect blocks) {
    for (const Cell block : blocks) {
        if (is_compiled(block)) {
            fill(block, code::uncompiled);
        }
    }
}

void Plane::fill(Cell block, CellCode code) {
    const Slot first = layout_.first_slot_of(block);
    for (Slot row = 0; row < block_side; ++row) {
        std::fill_n(&codes_[first + row * layout_.stride()], block_side, code);
    }
}

std::span<const Exit> Plane::exits_for(const StepRules& rules, Node node) {
    const Judge judge{rules};
    const auto slots = static_cast<Slot>(layout_.slot_count());
    listed_exits_.clear();
    rules.for_each_step_from(layout_.cell_at(node % slots), [&](Step step) {
        step.parity = static_cast<DiagonalParity>(node / slots);
        if (const StepVerdict verdict = judge.step(step); verdict.allowed()) {
            const Quanta price = tariff_.quanta_of(verdict.bill.total());
            listed_exits_.push_back(
                {node_of(layout_.slot_of(step.to), verdict.parity, verdict.ends_move()), price});
            dearest_exit_ = std::max(dearest_exit_, price);
        }
    });
    // Lists of one length make the loop over them predictable.
    listed_exits_.resize(std::max(listed_exits_.size(), neighbours(grid(), {}).size()),
                         {node, unaffordable});
    return listed_exits_;
}

} // namespace rangelab::detail
