#pragma once

#include <rangelab/movement/step_rules.hpp>

namespace rangelab::detail {

/// The part of `StepRules::judge_step` that depends only on the cell entered.
struct EntryVerdict {
    bool allowed = false;
    Cost surcharge{};        ///< For its units and hazards, on top of the terrain.
    bool open_flank = false; ///< Edges aside, a diagonal step may cut past it.
};

EntryVerdict judge_entry(const StepRules& rules, Cell cell);

} // namespace rangelab::detail
