#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::ui {

/// The map's part of the window: it turns the mouse into camera moves and tool input, and shows the
/// editor's picture.
class Canvas {
public:
    void draw(editor::Editor& editor, render::Box area);

    /// The main picture's place; half of the area while another shows beside it.
    render::Box box() const { return box_; }

private:
    void take_input(editor::Editor& editor, render::Box area);
    void steer_camera(editor::Tab& tab, render::Point pixel, bool hovered) const;
    void draw_context_menu(editor::Editor& editor);
    void draw_picture(editor::Editor& editor, const editor::Picture& picture, render::Box box,
                      bool is_main);

    render::Box box_{};
    render::DrawList list_;
    bool panning_ = false;
    std::vector<editor::MenuEntry> menu_;
    /// Where the cell's menu left the pointer, which points at nothing until it is moved on.
    std::optional<render::Point> parked_;
};

} // namespace rangelab::ui
