#pragma once

#include "editor/session/editor.hpp"
#include "editor/tools/walk.hpp"

namespace rangelab::editor {

/// Selects and pins with a click, which never edits. Drags units and objects, and with Ctrl moves
/// the selected unit along the route on show.
class SelectTool final : public Tool {
public:
    explicit SelectTool(Editor& editor);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void stage_document(render::View& view) override;
    void annotate(Picture& picture) override;
    void paint(const render::Painter& painter) override;
    void extend_context_menu(Cell cell, std::vector<MenuEntry>& menu) override;

private:
    struct HeldObject {
        std::size_t position = 0;
    };

    bool is_click(const Pointer& pointer) const;
    /// Where the route leads for the cell under the pointer, which for a large unit may be another.
    std::optional<Cell> aim() const;
    /// The route on show for `cell`, if the selected unit may end this turn's move there.
    std::optional<Route> route_for_move(Cell cell) const;
    void move_along(const Route& route);
    void drag_unit(const UnitId& unit, Cell to);

    std::variant<std::monostate, UnitId, HeldObject> held_;
    Cell pressed_on_{};
    render::Point pressed_at_{};
    Cell held_unit_was_on_{};
    bool dragged_ = false;
    std::optional<Walk> walk_;
};

} // namespace rangelab::editor
