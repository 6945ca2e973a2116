#include "platform/desktop/keyboard.hpp"

#include <GLFW/glfw3.h>

#include <array>

namespace rangelab::platform {

using editor::Key;

Key translate_key(int glfw_key, int scancode) {
    constexpr auto named =
        std::to_array<std::pair<int, Key>>({{GLFW_KEY_ESCAPE, Key::escape},
                                            {GLFW_KEY_ENTER, Key::enter},
                                            {GLFW_KEY_KP_ENTER, Key::enter},
                                            {GLFW_KEY_TAB, Key::tab},
                                            {GLFW_KEY_BACKSPACE, Key::backspace},
                                            {GLFW_KEY_DELETE, Key::del},
                                            {GLFW_KEY_LEFT, Key::left},
                                            {GLFW_KEY_RIGHT, Key::right},
                                            {GLFW_KEY_UP, Key::up},
                                            {GLFW_KEY_DOWN, Key::down},
                                            {GLFW_KEY_PAGE_UP, Key::page_up},
                                            {GLFW_KEY_PAGE_DOWN, Key::page_down},
                                            {GLFW_KEY_HOME, Key::home},
                                            {GLFW_KEY_END, Key::end},
                                            {GLFW_KEY_KP_ADD, editor::key_of('=')},
                                            {GLFW_KEY_SPACE, Key::space}});
    for (const auto& [code, key] : named) {
        if (code == glfw_key) {
            return key;
        }
    }
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12) {
        return static_cast<Key>(static_cast<int>(Key::f1) + glfw_key - GLFW_KEY_F1);
    }
    const char* const name = glfwGetKeyName(glfw_key, scancode);
    const bool is_digit = glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9;
    if (name != nullptr && !is_digit && std::string_view{name}.size() == 1) {
        return editor::key_of(*name);
    }
    // GLFW's codes for printable keys are ASCII, as on an American keyboard.
    return glfw_key > ' ' && glfw_key <= '`' ? static_cast<Key>(glfw_key) : Key::none;
}

editor::Modifiers translate_modifiers(int glfw_modifiers) {
    return {(glfw_modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            (glfw_modifiers & GLFW_MOD_SHIFT) != 0, (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

int modifier_of_key(int glfw_key) {
    // Left shift, control, alt and super, then the right ones, in the order of their bits.
    const bool is_modifier = glfw_key >= GLFW_KEY_LEFT_SHIFT && glfw_key <= GLFW_KEY_RIGHT_SUPER;
    return is_modifier ? 1 << ((glfw_key - GLFW_KEY_LEFT_SHIFT) % 4) : 0;
}

} // namespace rangelab::platform
