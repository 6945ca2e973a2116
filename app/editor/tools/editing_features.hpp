#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// The shape and selection tools, stamps, symmetry, the unit list and the Map menu.
void add_editing_features(Editor& editor);

} // namespace rangelab::editor
