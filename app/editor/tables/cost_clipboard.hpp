#pragma once

#include "editor/tables/cost_sheet.hpp"

/// Blocks of the cost table as spreadsheets copy them: a line for each row, with tabs between.
namespace rangelab::editor {

/// The numbers that show, whether they are inherited or not.
std::string block_as_text(const CostSheet& sheet, SheetBlock block, DecimalMark mark);

struct PastedCosts {
    SheetBlock block{};
    std::vector<CostSetting> settings{}; ///< An empty field inherits.
    std::size_t rounded = 0;             ///< How many had more than four decimal places.
};

/// Lays the text out from the block's first cell, and repeats it if it divides the block evenly.
/// Throws an `Error` that names the first cell at fault. O(text + cells).
PastedCosts read_pasted_costs(const CostSheet& sheet, SheetBlock chosen, std::string_view text);

} // namespace rangelab::editor
