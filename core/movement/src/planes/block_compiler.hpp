#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"

namespace rangelab::detail {

/// Writes the codes of one block into `codes`, an array in `layout`. They depend on the block's own
/// cells and on those that touch it.
void compile_block(const StepRules& rules, const Tariff& tariff, const Layout& layout, Cell block,
                   CellCode* codes);

/// Whether heights can change what a step costs.
bool minds_heights(const Rules& rules);

} // namespace rangelab::detail
