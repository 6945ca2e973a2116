#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rangelab::editor {

/// A key that types an ASCII character has that character's value, in upper case.
enum class Key : std::uint8_t {
    none = 0,
    space = ' ',
    escape = 128,
    enter,
    tab,
    backspace,
    del,
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    f1,
    f12 = f1 + 11,
};

constexpr Key key_of(char character) {
    return static_cast<Key>(character >= 'a' && character <= 'z' ? character - 'a' + 'A'
                                                                 : character);
}

struct Modifiers {
    bool ctrl = false; ///< Command, on macOS.
    bool shift = false;
    bool alt = false;

    friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

struct Shortcut {
    Key key = Key::none;
    Modifiers modifiers{};

    friend constexpr bool operator==(Shortcut, Shortcut) = default;
};

/// Reads "B", "Ctrl+Shift+P", "Esc", "Delete", "Left" or "F5". Throws `Error` for an unknown key.
Shortcut shortcut(std::string_view text);
/// The same form; empty for `Key::none`.
std::string to_string(Shortcut keys);

} // namespace rangelab::editor
