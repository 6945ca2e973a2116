#include "editor/session/shortcut.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::editor {
namespace {

/// From `Key::escape` on.
constexpr auto key_names = std::to_array<std::string_view>(
    {"Esc",    "Enter",    "Tab",  "Backspace", "Delete", "Left", "Right", "Up", "Down",
     "PageUp", "PageDown", "Home", "End",       "F1",     "F2",   "F3",    "F4", "F5",
     "F6",     "F7",       "F8",   "F9",        "F10",    "F11",  "F12"});
constexpr auto first_named_key = static_cast<std::size_t>(Key::escape);
static_assert(first_named_key + key_names.size() - 1 == static_cast<std::size_t>(Key::f12));

} // namespace

Shortcut shortcut(std::string_view text) {
    const auto take = [&](std::string_view prefix) {
        const bool there = text.starts_with(prefix);
        text.remove_prefix(there ? prefix.size() : 0);
        return there;
    };
    const Modifiers modifiers{take("Ctrl+"), take("Shift+"), take("Alt+")};
    if (text == "Space") {
        return {Key::space, modifiers};
    }
    if (text.size() == 1) {
        return {key_of(text.front()), modifiers};
    }
    return {static_cast<Key>(first_named_key + detail::position_among(key_names, text)), modifiers};
}

std::string to_string(Shortcut keys) {
    if (keys.key == Key::none) {
        return {};
    }
    std::string text;
    text += keys.modifiers.ctrl ? "Ctrl+" : "";
    text += keys.modifiers.shift ? "Shift+" : "";
    text += keys.modifiers.alt ? "Alt+" : "";
    const auto code = static_cast<std::size_t>(keys.key);
    if (keys.key == Key::space) {
        return text + "Space";
    }
    return code < first_named_key ? text + static_cast<char>(code)
                                  : text.append(key_names.at(code - first_named_key));
}

} // namespace rangelab::editor
