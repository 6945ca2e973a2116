#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// Shows the range that the palette's profile would have from the cell under the pointer. A click
/// drops the probe there, so that routes from it can be followed; another picks it up.
class ProbeTool final : public Tool {
public:
    explicit ProbeTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void cancel() override { dropped_at_.reset(); }
    void stage_document(render::View& view) override;

private:
    std::optional<Cell> dropped_at_;
};

} // namespace rangelab::editor
