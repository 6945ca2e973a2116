#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/movement/range_field.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::importers {

/// Commas for a file, tabs for the clipboard.
enum class Separator : char { comma = ',', tab = '\t' };

enum class TableRows : std::uint8_t { costs, costs_move_and_attack };

/// A row for each terrain, with its own cost and what each profile pays in the end.
std::string write_cost_table(const Scenario& scenario, Separator separator = Separator::comma,
                             TableRows rows = TableRows::costs);

struct CostTableResult {
    Scenario scenario;
    std::size_t changed = 0;          ///< Costs that are now different.
    std::vector<std::string> notes{}; ///< What else changed, and what was passed over.
};

/// `scenario` with the costs of a table that has terrains down one side and profiles along the
/// other. Those that are new are added, and an empty cell changes nothing. A profile gets an entry
/// of its own only where its cell was edited and it would otherwise pay something else. Among the
/// terrains, "move" and "attack" set those, unless they have a base cost or the map has such a
/// terrain. Throws an `Error` with the place.
CostTableResult read_cost_table(Scenario scenario, std::string_view text);
/// The same from a file, which errors then name.
CostTableResult import_cost_table(Scenario scenario, const std::filesystem::path& file);

/// The cost of each reached cell, laid out like the board, with x across the top and y down the
/// side. A cell first reached in a later turn has `move` added for each turn before it.
std::string write_cost_field(const RangeField& field, Cost move);

} // namespace rangelab::importers
