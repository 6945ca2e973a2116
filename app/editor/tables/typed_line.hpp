#pragma once

#include "editor/session/shortcut.hpp"

#include <cstddef>
#include <string>
#include <string_view>

namespace rangelab::editor {

/// The text being typed into a cell. A text field would do, but takes frames to get the keyboard.
class TypedLine {
public:
    /// With the caret at the end.
    explicit TypedLine(std::string_view ascii = {})
        : letters_(ascii.begin(), ascii.end()), caret_{letters_.size()} {}

    /// UTF-8.
    std::string text() const;
    std::string before_caret() const;
    bool is_selected() const { return is_selected_; }

    /// The next letter then replaces all of it.
    void select_all() { is_selected_ = true; }
    void insert(char32_t letter);
    /// Backspace or Delete. False for any other key.
    bool erase(Key key);
    /// Left, Right, Home or End. False for any other key.
    bool move_caret(Key key);

private:
    void drop_selection();

    std::u32string letters_;
    std::size_t caret_;
    bool is_selected_ = false;
};

} // namespace rangelab::editor
