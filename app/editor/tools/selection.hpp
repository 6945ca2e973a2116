#pragma once

#include "editor/tools/stamp_tool.hpp"
#include <rangelab/edits/isometry.hpp>

namespace rangelab::editor {

/// Draws the selected cells, and adds the actions on them: cut, copy, paste, flip and the rest.
class Selection final : public Feature {
public:
    Selection(Editor& editor, StampTool& stamp);

    void paint(const render::Painter& painter) override;

private:
    void add_selecting_actions();
    void add_clipboard_actions();
    void add_turning_actions();

    void copy() const;
    void paste(const std::string& text) const;
    void clear(const std::string& label) const;
    /// Turns the stamp in hand, or else the selected cells where they lie.
    void turn(const std::string& label, const edits::Isometry& orientation) const;

    StampTool& stamp_;
};

} // namespace rangelab::editor
