#pragma once

#include "editor/session/shortcut.hpp"
#include "render/geometry.hpp"

#include <deque>
#include <optional>
#include <variant>
#include <vector>

namespace rangelab::ui {

enum class Button : std::uint8_t { left, right, middle };

struct PointerMoved {
    std::optional<render::Point> to; ///< In the window's pixels; none when it leaves.
};
struct ButtonChanged {
    Button button{};
    bool down = false;
};
struct Scrolled {
    render::Point notches;
};
/// Two fingers on a trackpad or a screen, which move the map as a hand would.
struct Swiped {
    render::Point pixels;
    float zoom = 1; ///< Above 1 when they spread.
};
struct KeyChanged {
    editor::Key key{};
    bool down = false; ///< Also for each repeat.
};
struct Typed {
    char32_t character = 0;
};
/// The window's close button, which takes its turn after whatever was typed before it.
struct CloseRequested {};

using InputEvent = std::variant<PointerMoved, ButtonChanged, Scrolled, Swiped, KeyChanged, Typed,
                                CloseRequested, editor::Modifiers>;

/// Hands events to frames so that none hides another. Dear ImGui sees only the state in each frame,
/// and would miss a quick click, or put it where the pointer went next.
class InputQueue {
public:
    void push(const InputEvent& event) { events_.push_back(event); }
    bool empty() const { return events_.empty(); }

    /// The next frame's share: any amount of movement, or one click, or one keystroke.
    std::vector<InputEvent> take_frame();

private:
    std::deque<InputEvent> events_;
};

} // namespace rangelab::ui
