#pragma once

#include "ui/kit/input.hpp"

namespace rangelab::platform {

editor::Modifiers translate_modifiers(int glfw_modifiers);

/// Turns GLFW's keys into the keystrokes that shortcuts name, on any layout. Letters and signs
/// follow the layout; the digit row and the two keys to the right of P keep their American meaning.
class Keyboard {
public:
    void change_key(int glfw_key, int scancode, bool down, int glfw_modifiers,
                    std::vector<ui::InputEvent>& events);
    /// A sign that took Shift or AltGr to type replaces the keystroke that `events` ends with.
    void type(char32_t character, std::vector<ui::InputEvent>& events) const;

private:
    editor::Modifiers held_;
    bool alt_gr_ = false;
};

} // namespace rangelab::platform
