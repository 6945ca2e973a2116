#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Text is UTF-8. Only ASCII letters have a case, and nothing here depends on the locale.
namespace rangelab::base {

constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string lower_case(std::string_view text);

/// A view of `text` without the spaces, tabs and line ends around it.
std::string_view trimmed(std::string_view text);
std::string_view without_byte_order_mark(std::string_view text);

/// "IsCellBlocked2" and "is_cell-blocked 2" both give is, cell, blocked, 2.
std::vector<std::string> words_of(std::string_view name);

/// Calls `visit(part)` for each stretch of `text` that has none of `separators`.
template <class Visit>
void for_each_part(std::string_view text, std::string_view separators, Visit visit) {
    std::size_t begin = text.find_first_not_of(separators);
    while (begin != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, begin);
        visit(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
}
/// Views of those stretches; none is empty.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// "1 cell", "3 cells".
std::string counted(std::size_t count, std::string_view noun);
/// "a", "a and b", "a, b and c".
std::string in_prose(const std::vector<std::string>& phrases, std::string_view last_joint = "and");

/// `text` with its control characters spelled out, line ends included, so that a name in a map can
/// neither drive a terminal nor pass for a line of output.
std::string printable(std::string_view text);

} // namespace rangelab::base
