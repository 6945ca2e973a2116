#include "planes/plane.hpp"

#include "planes/block_compiler.hpp"
#include "planes/stale_regions.hpp"

#include <rangelab/movement/detail/snapshot_index.hpp>

#include <algorithm>

namespace rangelab::detail {

Plane::Plane(const StepRules& rules)
    : rules_{rules}, layout_{rules.scenario().board.bounds()},
      codes_{layout_.slot_count() + overrun} {
    adopt(rules, Tariff{rules});
}

void Plane::retarget(const StepRules& rules) {
    if (rules.scenario().board.bounds() != layout_.board()) {
        *this = Plane{rules};
        return;
    }
    Tariff tariff{rules};
    if (compiles_like(rules, tariff)) {
        for (const CellRect region : stale_regions(rules_, rules)) {
            forget(layout_.blocks_of(region.grown(1)));
        }
    } else {
        forget(layout_.all_blocks());
    }
    adopt(rules, std::move(tariff));
}

void Plane::adopt(const StepRules& rules, Tariff tariff) {
    rules_ = rules;
    tariff_ = std::move(tariff);
    grid_ = rules.scenario().board.grid;
    corners_ = rules.rules().corners;
    last_step_ = rules.rules().last_step;
    memo_.clear();
    dearest_exit_ = 0;
}

// Codes hold a cost's class and not its value, so dragging a cost seldom recompiles anything.
bool Plane::compiles_like(const StepRules& rules, const Tariff& tariff) const {
    const ResolvedProfile& old = rules_.detail_index()->profile(rules_.detail_identity());
    const ResolvedProfile& now = rules.detail_index()->profile(rules.detail_identity());
    const Board& board = rules.scenario().board;
    return tariff.terrain_codes == tariff_.terrain_codes && board.grid == grid_ &&
           now.rules == old.rules && now.edge_costs == old.edge_costs &&
           board.edge_types == rules_.scenario().board.edge_types;
}

void Plane::prepare(CellRect blocks) {
    for (const Cell block : blocks) {
        if (codes_[layout_.first_slot_of(block)] == code::uncompiled) {
            compile_block(rules_, tariff_, layout_, block, codes_.data());
        }
    }
}

void Plane::forget(CellRect blocks) {
    for (const Cell block : blocks) {
        const Slot first = layout_.first_slot_of(block);
        if (codes_[first] != code::uncompiled) {
            for (Slot row = 0; row < block_side; ++row) {
                std::fill_n(&codes_[first + row * layout_.stride()], block_side, code::uncompiled);
            }
        }
    }
}

std::span<const Exit> Plane::exits_from_start(const StepRules& rules, Cell start) {
    listed_exits_.clear();
    const auto list = [&](const Step& step) {
        const StepVerdict verdict = rules.judge_step(step);
        if (verdict.allowed()) {
            const Quanta price = tariff_.quanta_of(verdict.bill.total());
            listed_exits_.push_back({layout_.slot_of(step.to), price});
            dearest_exit_ = std::max(dearest_exit_, price);
        } else {
            // Lists of one length make the loop over them predictable.
            listed_exits_.push_back({layout_.slot_of(start), unaffordable});
        }
    };
    for (const Cell next : neighbours(grid_, start)) {
        list({start, next});
    }
    for (const LinkExit exit : rules.detail_index()->links_from(start)) {
        list({start, exit.to, exit.link});
    }
    return listed_exits_;
}

std::span<const Exit> Plane::learn_exits(Slot cell) {
    const Cell from = layout_.cell_at(cell);
    if (rules_.halts_at(from)) {
        const Exit none{cell, unaffordable};
        return memo_.remember(cell, {&none, 1});
    }
    return memo_.remember(cell, exits_from_start(rules_, from));
}

} // namespace rangelab::detail
