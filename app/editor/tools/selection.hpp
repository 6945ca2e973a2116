#pragma once

#include "editor/session/editor.hpp"
#include <rangelab/edits/isometry.hpp>

namespace rangelab::editor {

/// Draws the selected cells, and adds the actions on them: cut, copy, paste, flip and the rest.
class Selection final : public Feature {
public:
    explicit Selection(Editor& editor);

    /// What cutting, deleting or moving leaves: void, or the map's usual ground.
    TerrainIndex left_behind() const;

    void paint(const render::Painter& painter) override;

    bool leaves_void = false;

private:
    void add_selecting_actions();
    void add_clipboard_actions();
    void add_turning_actions();

    void copy() const;
    void paste() const;
    void clear(const std::string& label) const;
    /// Turns the stamp in hand, or else the selected cells where they lie.
    void turn(const std::string& label, const edits::Isometry& orientation) const;
};

} // namespace rangelab::editor
