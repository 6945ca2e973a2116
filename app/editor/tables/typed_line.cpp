#include "editor/tables/typed_line.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace rangelab::editor {

std::string TypedLine::text() const {
    return utf8::utf32to8(letters_);
}

std::string TypedLine::before_caret() const {
    return utf8::utf32to8(letters_.substr(0, caret_));
}

void TypedLine::insert(char32_t letter) {
    const bool is_encodable = letter < 0xD800 || (letter > 0xDFFF && letter <= 0x10FFFF);
    drop_selection();
    letters_.insert(caret_++, 1, is_encodable ? letter : U'\uFFFD');
}

bool TypedLine::erase(Key key) {
    if (key != Key::backspace && key != Key::del) {
        return false;
    }
    drop_selection();
    if (key == Key::del) {
        letters_.erase(caret_, 1);
    } else if (caret_ > 0) {
        letters_.erase(--caret_, 1);
    }
    return true;
}

bool TypedLine::move_caret(Key key) {
    if (key == Key::home || key == Key::left) {
        caret_ = key == Key::home || is_selected_ || caret_ == 0 ? 0 : caret_ - 1;
    } else if (key == Key::end || key == Key::right) {
        caret_ = key == Key::end || is_selected_ ? letters_.size()
                                                 : std::min(caret_ + 1, letters_.size());
    } else {
        return false;
    }
    is_selected_ = false;
    return true;
}

void TypedLine::drop_selection() {
    if (std::exchange(is_selected_, false)) {
        letters_.clear();
        caret_ = 0;
    }
}

} // namespace rangelab::editor
