#pragma once

#include "editor/session/editor.hpp"

/// Finding units and objects, and changing the selected one.
namespace rangelab::editor {

/// The one drawn on top, or null; of units, one that is in sight and has any part there. Points
/// into the document's snapshot, or an open scene's. O(1).
const Unit* unit_on(const Editor& editor, Cell cell);
const Object* object_on(const Snapshot& snapshot, Cell cell);

/// The selected object if there is one, else the selected unit.
void delete_selected_occupant(Editor& editor);
/// Adjusts the selected object, if there is one.
void adjust_selected_object(Editor& editor, const std::function<void(Object&)>& change);

} // namespace rangelab::editor
