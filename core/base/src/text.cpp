#include <rangelab/base/text.hpp>

#include <algorithm>
#include <cstdint>

namespace rangelab::base {
namespace {

enum class Glyph : std::uint8_t { separator, digit, capital, small };

Glyph glyph_of(char letter) {
    if (letter >= '0' && letter <= '9') {
        return Glyph::digit;
    }
    if (letter != lower_case(letter)) {
        return Glyph::capital;
    }
    const bool beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
    return (letter >= 'a' && letter <= 'z') || beyond_ascii ? Glyph::small : Glyph::separator;
}

std::string in_hex(unsigned char byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    return {digits[byte / 16U], digits[byte % 16U]};
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), [](char letter) { return lower_case(letter); });
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos
               ? std::string_view{}
               : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    Glyph previous = Glyph::separator;
    for (const char letter : name) {
        const Glyph glyph = glyph_of(letter);
        if (glyph != Glyph::separator) {
            if (glyph != previous && (previous != Glyph::capital || glyph != Glyph::small)) {
                words.emplace_back();
            }
            words.back() += lower_case(letter);
        }
        previous = glyph;
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for_each_part(text, separators, [&](std::string_view part) { parts.push_back(part); });
    return parts;
}

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string in_prose(const std::vector<std::string>& phrases, std::string_view last_joint) {
    std::string prose;
    for (std::size_t i = 0; i < phrases.size(); ++i) {
        if (i > 0 && i + 1 == phrases.size()) {
            prose.append(" ").append(last_joint).append(" ");
        } else if (i > 0) {
            prose += ", ";
        }
        prose += phrases[i];
    }
    return prose;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || byte == 0x7F) {
            shown.append("\\x").append(in_hex(byte));
        } else if (byte >= 0x80 && byte < 0xA0 && shown.ends_with('\xC2')) {
            shown.back() = '\\'; // U+0080 to U+009F are controls too.
            shown.append("u00").append(in_hex(byte));
        } else {
            shown += letter;
        }
    }
    return shown;
}

} // namespace rangelab::base
