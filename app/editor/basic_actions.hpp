#pragma once

#include "editor/session/feature.hpp"

namespace rangelab::editor {

/// Files, undo, deleting, the view and its overlays.
class BasicActions final : public Feature {
public:
    explicit BasicActions(Editor& editor);
};

} // namespace rangelab::editor
