#pragma once

#include "editor/session/editor.hpp"

/// Finding, placing and removing units and objects.
namespace rangelab::editor {

/// The one drawn on top, or null. Points into the snapshot. O(1).
const Unit* unit_on(const Snapshot& snapshot, Cell cell);
const Object* object_on(const Snapshot& snapshot, Cell cell);

/// Adds a unit from the palette, and its counterparts under the palette's symmetry. None if the
/// cell is off the board or has a unit.
std::optional<UnitId> place_unit(Scenario& scenario, const ToolChoices& palette, Cell at);
void move_unit(Scenario& scenario, const UnitId& id, Cell to);
/// A copy of `object` on each cell that has none of its kind.
void place_objects(Occupancy& occupancy, Object object, const CellSet& cells);
void remove_occupants(io::Map& map, const CellSet& cells);

/// The selected object if there is one, else the selected unit.
void delete_selected_occupant(Editor& editor);
/// Adjusts the selected object, if there is one.
void adjust_selected_object(Editor& editor, const std::function<void(Object&)>& change);

} // namespace rangelab::editor
