#pragma once

namespace rangelab::editor {

class Editor;

/// Files, undo, deleting, the view and its overlays.
void add_basic_actions(Editor& editor);

} // namespace rangelab::editor
