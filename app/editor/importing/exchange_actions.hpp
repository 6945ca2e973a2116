#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// The File menu's exports to Godot, Tiled and spreadsheets, and the cost table in and out.
void add_exchange_actions(Editor& editor);

} // namespace rangelab::editor
