#pragma once

#include "editor/session/editor.hpp"
#include "render/layout.hpp"

#include <variant>

/// Opening and closing doors during a playtest.
namespace rangelab::editor {

/// A door object on a cell, or an edge.
using Door = std::variant<Cell, render::Side>;

/// The door that a click here would work: an edge close by whose type has "door" or "gate" in its
/// id, or a closed door on the cell. An open one is a cell to walk onto.
std::optional<Door> door_under(const Snapshot& snapshot, const Pointer& pointer);

/// Refuses to close a door on a unit.
void toggle_door(Editor& editor, Door door);

/// One entry for each door on the cell and each edge round it, whatever its type is called.
void add_door_entries(Editor& editor, Cell cell, std::vector<MenuEntry>& menu);

} // namespace rangelab::editor
