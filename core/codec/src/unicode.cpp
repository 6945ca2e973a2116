#include <rangelab/codec/unicode.hpp>

#include <utf8.h>

#include <algorithm>

namespace rangelab::codec {

std::string as_utf8(std::string_view text) {
    // The space gives a character that is cut short something to end on.
    std::string valid = utf8::replace_invalid(std::string{text} + ' ');
    valid.pop_back();
    return valid;
}

std::string fit_for_xml(std::string_view text) {
    std::u32string letters = utf8::utf8to32(as_utf8(text));
    std::ranges::replace_if(
        letters,
        [](char32_t letter) {
            return (letter < U' ' && letter != U'\t' && letter != U'\n') || letter == 0xFFFE ||
                   letter == 0xFFFF;
        },
        U'\uFFFD');
    return utf8::utf32to8(letters);
}

} // namespace rangelab::codec
