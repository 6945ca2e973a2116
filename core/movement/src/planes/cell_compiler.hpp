#pragma once

#include "planes/layout.hpp"
#include "planes/tariff.hpp"

namespace rangelab::detail {

class Judge;

/// Writes the codes of `cells`, which lie on the board and in one block, into `codes`, an array in
/// `layout`.
void compile_cells(const Judge& judge, const Tariff& tariff, const Layout& layout, CellRect cells,
                   CellCode* codes);

/// Adds what one unit does to the cells that are compiled, without redoing the rest. That is enough
/// only for a mover of one cell, and where no ally lifts a zone.
void stamp_unit(const Judge& judge, const Tariff& tariff, const Layout& layout, UnitIndex unit,
                CellCode* codes);

} // namespace rangelab::detail
