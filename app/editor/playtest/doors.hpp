#pragma once

#include "editor/session/editor.hpp"

#include <variant>

/// Opening and closing doors during a playtest.
namespace rangelab::editor {

/// A door object, or an edge, of the document as it stands.
using Door = std::variant<ObjectIndex, EdgeIndex>;

/// The door that a click here would work: an edge close by whose type is a door, or a closed door
/// on the cell. An open one is a cell to walk onto.
std::optional<Door> door_under(const Editor& editor, const Pointer& pointer);

/// Refuses to close a door on a unit.
void toggle_door(Editor& editor, Door door);

/// One entry for each door on the cell and each edge round it, door or not.
void add_door_entries(Editor& editor, Cell cell, std::vector<MenuEntry>& menu);

} // namespace rangelab::editor
