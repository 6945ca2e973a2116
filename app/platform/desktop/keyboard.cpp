#include "platform/desktop/keyboard.hpp"

#include <GLFW/glfw3.h>

#include <array>

namespace rangelab::platform {
namespace {

using editor::Key;

Key key_without_character(int glfw_key) {
    constexpr auto named = std::to_array<std::pair<int, Key>>({{GLFW_KEY_ESCAPE, Key::escape},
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
                                                               {GLFW_KEY_SPACE, Key::space}});
    for (const auto& [code, key] : named) {
        if (code == glfw_key) {
            return key;
        }
    }
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12) {
        return static_cast<Key>(static_cast<int>(Key::f1) + glfw_key - GLFW_KEY_F1);
    }
    return Key::none;
}

/// No character is typed while Ctrl is down, so this knows where the usual European layouts keep
/// the signs that go with it. `plain` is what the key types alone.
char sign_with_ctrl(char plain, bool shift) {
    if (plain == ':' || (shift && plain == '7')) {
        return '/';
    }
    if (plain == '+' || plain == '=' || (shift && plain == '0')) {
        return '=';
    }
    return plain == '-' ? '-' : '\0';
}

editor::Shortcut keystroke_of(int glfw_key, int scancode, editor::Modifiers held) {
    if (const Key key = key_without_character(glfw_key); key != Key::none) {
        return {key, held};
    }
    const char* const name = glfwGetKeyName(glfw_key, scancode);
    const char plain = name != nullptr && std::string_view{name}.size() == 1 ? *name : '\0';
    if (const char sign = sign_with_ctrl(plain, held.shift); sign != '\0' && held.ctrl) {
        return {editor::key_of(sign), {.ctrl = true, .alt = held.alt}};
    }
    const bool is_digit = glfw_key >= GLFW_KEY_0 && glfw_key <= GLFW_KEY_9;
    const bool is_bracket = glfw_key == GLFW_KEY_LEFT_BRACKET || glfw_key == GLFW_KEY_RIGHT_BRACKET;
    if (plain != '\0' && !is_digit && (!is_bracket || held.ctrl)) {
        return {editor::key_of(plain), held};
    }
    // GLFW's codes for printable keys are ASCII, as on an American keyboard.
    return {glfw_key > ' ' && glfw_key <= '`' ? static_cast<Key>(glfw_key) : Key::none, held};
}

/// The modifier bit that this key sets, or 0.
int modifier_of_key(int glfw_key) {
    // Left shift, control, alt and super, then the right ones, in the order of their bits.
    const bool is_modifier = glfw_key >= GLFW_KEY_LEFT_SHIFT && glfw_key <= GLFW_KEY_RIGHT_SUPER;
    return is_modifier ? 1 << ((glfw_key - GLFW_KEY_LEFT_SHIFT) % 4) : 0;
}

} // namespace

editor::Modifiers translate_modifiers(int glfw_modifiers) {
    return {(glfw_modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
            (glfw_modifiers & GLFW_MOD_SHIFT) != 0, (glfw_modifiers & GLFW_MOD_ALT) != 0};
}

void Keyboard::change_key(int glfw_key, int scancode, bool down, int glfw_modifiers,
                          std::vector<ui::InputEvent>& events) {
    // X11 reports the modifiers as they were before this key.
    const int own = modifier_of_key(glfw_key);
    held_ = translate_modifiers(down ? glfw_modifiers | own : glfw_modifiers & ~own);
    alt_gr_ = glfw_key == GLFW_KEY_RIGHT_ALT ? down : alt_gr_;
    const editor::Shortcut keystroke = keystroke_of(glfw_key, scancode, held_);
    events.emplace_back(keystroke.modifiers);
    if (keystroke.key != Key::none) {
        events.emplace_back(ui::KeyChanged{keystroke.key, down});
    }
}

void Keyboard::type(char32_t character, std::vector<ui::InputEvent>& events) const {
    const bool is_sign =
        std::u32string_view{U"[],./0123456789"}.find(character) != std::u32string_view::npos;
    const auto* const last = events.empty() ? nullptr : std::get_if<ui::KeyChanged>(&events.back());
    const bool follows_key = last != nullptr && last->down;
    const Key sign = is_sign ? editor::key_of(static_cast<char>(character)) : Key::none;
    // Not every system reports AltGr as a key, but then the sign is not the key's own.
    const bool rewrites = alt_gr_ || (held_.ctrl && held_.alt) ||
                          (is_sign && (held_.shift || (follows_key && last->key != sign)));
    if (rewrites) {
        if (follows_key) {
            events.pop_back();
        }
        events.emplace_back(editor::Modifiers{});
        if (is_sign) {
            events.emplace_back(ui::KeyChanged{sign, true});
        }
    }
    events.emplace_back(ui::Typed{character});
    if (rewrites) {
        events.emplace_back(held_);
    }
}

} // namespace rangelab::platform
