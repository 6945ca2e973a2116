#pragma once

#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/movement/move_validation.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <string>
#include <vector>

/// Short ways to ask about the hero of a `sketch`.
namespace rangelab::test {

Unit& hero_unit(Scenario& scenario);
Mover hero(const Scenario& scenario);
RangeField hero_range(const Scenario& scenario, int turns = 1);
MoveVerdict hero_move(const Scenario& scenario, const std::vector<Cell>& cells);

/// The hero's range as text, with " / " between rows: "2" is a place to stop at cost 2, "(2)" one
/// that can only be crossed, "t3:2" one that turn 3 reaches at cost 2, and "-" is out of range.
std::string drawn_range(const Scenario& scenario, int turns = 1);

/// Puts an edge of a new type, named `type`, on one side, and returns it.
Edge& add_edge(Scenario& scenario, Cell from, Cell to, Cost cost,
               const std::string& type = "fence");
void set_heights(Scenario& scenario, const std::vector<Height>& row_by_row);

} // namespace rangelab::test
