#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"

namespace rangelab::detail {

class Judge;

/// Writes the codes of `cells`, which lie on the board and in one block, into `codes`, an array in
/// `layout`.
void compile_cells(const Judge& judge, const Tariff& tariff, const Layout& layout, CellRect cells,
                   CellCode* codes);

} // namespace rangelab::detail
