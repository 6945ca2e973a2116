#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace rangelab::importers {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

enum class Glyph : std::uint8_t { separator, digit, capital, small };

Glyph glyph_of(char c) {
    if (c >= '0' && c <= '9') {
        return Glyph::digit;
    }
    if (is_capital(c)) {
        return Glyph::capital;
    }
    const bool beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
    return (c >= 'a' && c <= 'z') || beyond_ascii ? Glyph::small : Glyph::separator;
}

template <class Number> std::optional<Number> whole_text_as(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos
               ? std::string_view{}
               : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& c : lower) {
        c = is_capital(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    Glyph previous = Glyph::separator;
    for (const char c : name) {
        const Glyph glyph = glyph_of(c);
        if (glyph != Glyph::separator) {
            if (glyph != previous && (previous != Glyph::capital || glyph != Glyph::small)) {
                words.emplace_back();
            }
            words.back() += lower_case({&c, 1});
        }
        previous = glyph;
    }
    return words;
}

std::string squeezed(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char c) { return glyph_of(c) == Glyph::separator; });
    return letters;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words_of(name), [&](std::string_view word) {
        return is_one_of(word, words) ||
               (word.ends_with('s') && is_one_of(word.substr(0, word.size() - 1), words));
    });
}

std::optional<double> to_number(std::string_view text) {
    const std::optional<double> number = whole_text_as<double>(text);
    return number && std::isnan(*number) ? std::nullopt : number;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    return whole_text_as<std::int64_t>(text);
}

std::optional<bool> to_flag(std::string_view text) {
    if (const std::optional<double> number = to_number(text)) {
        return *number != 0;
    }
    const std::string word = lower_case(trimmed(text));
    if (is_one_of(word, {"true", "yes", "y", "on"})) {
        return true;
    }
    return is_one_of(word, {"false", "no", "n", "off", ""}) ? std::optional{false} : std::nullopt;
}

std::optional<Color> to_color(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    if (text.size() != 6 || text.find_first_not_of("0123456789abcdefABCDEF") < text.size()) {
        return std::nullopt;
    }
    return detail::parse<Color>('#' + std::string{text});
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for_each_part(text, separators, [&](std::string_view part) { parts.push_back(part); });
    return parts;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most_shown = 6;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most_shown); ++i) {
        list += (i == 0 ? "" : ", ") + detail::in_quotes(names[i]);
    }
    return names.size() > most_shown
               ? fmt::format("{} and {} more", list, names.size() - most_shown)
               : list;
}

void require_utf8(std::string_view text) {
    const auto valid =
        static_cast<std::size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
    const std::size_t end = std::min(valid, text.find('\0'));
    if (end < text.size()) {
        throw Error{fmt::format("line {}: this is not UTF-8 text; save the file as UTF-8",
                                line_at(text, end))};
    }
}

std::string as_utf8(std::string_view text) {
    // The space gives a character that is cut short something to end on.
    std::string valid = utf8::replace_invalid(std::string{text} + ' ');
    valid.pop_back();
    return valid;
}

std::string UniqueNames::claim(const std::string& wanted) {
    std::string name = wanted;
    while (!last_numbers_.emplace(name, 1).second) {
        name = fmt::format("{}{}{}", wanted, joint_, ++last_numbers_[wanted]);
    }
    return name;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

} // namespace rangelab::importers
