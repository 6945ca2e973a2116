#pragma once

#include <rangelab/board/board.hpp>
#include <rangelab/board/turn.hpp>

#include <functional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

/// Output for people.
namespace rangelab::cli {

/// "2" for a cost in the first turn, and "3:2" for one in the third.
std::string cost_label(Turn turn, Cost cost);

/// Prints rows in columns, the heading first. A column that holds only numbers is set right.
void print_table(std::ostream& out, const std::vector<std::vector<std::string>>& rows);

/// Draws the board around `focus` with its coordinates; hex rows or columns are offset. A cell
/// shows its ASCII `label`, or its terrain's symbol if that is empty. An area too large for a
/// terminal is not drawn, and then the result is false.
bool print_board(std::ostream& out, const Board& board, CellRect focus,
                 const std::function<std::string(Cell)>& label);

} // namespace rangelab::cli
