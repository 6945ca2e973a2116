#include "support/text.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/io/plain_text.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {
namespace {

/// Without the spaces and the plus sign that people put around a number.
std::string_view bare_number(std::string_view text) {
    text = base::trimmed(text);
    return text.substr(text.starts_with('+') ? 1 : 0);
}

} // namespace

std::string squeezed(std::string_view name) {
    std::string letters;
    for (const std::string& word : base::words_of(name)) {
        letters += word;
    }
    return letters;
}

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), text) != choices.end();
}

bool has_word(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(base::words_of(name), [&](std::string_view word) {
        return is_one_of(word, words) ||
               (word.ends_with('s') && is_one_of(word.substr(0, word.size() - 1), words));
    });
}

std::optional<double> to_number(std::string_view text) {
    text = bare_number(text);
    if (const std::optional<double> number = base::parse_decimal(text)) {
        return number;
    }
    const bool negative = text.starts_with('-');
    if (is_one_of(base::lower_case(text.substr(negative ? 1 : 0)), {"inf", "infinity"})) {
        return negative ? -HUGE_VAL : HUGE_VAL;
    }
    return std::nullopt;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
    return base::parse_whole<std::int64_t>(bare_number(text));
}

std::optional<bool> to_flag(std::string_view text) {
    if (const std::optional<double> number = to_number(text)) {
        return *number != 0;
    }
    const std::string word = base::lower_case(base::trimmed(text));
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

std::string shown_name(std::string_view id) {
    std::string shown;
    while (!id.empty()) {
        const std::size_t end = std::min(id.find_first_of("\t\n"), id.size());
        shown.append(base::printable(id.substr(0, end))).append(id.substr(end, 1));
        id.remove_prefix(std::min(end + 1, id.size()));
    }
    return codec::fit_for_xml(shown);
}

void refuse_merge_conflict(std::string_view text, const std::filesystem::path& file) {
    if (text.find("<<<<<<< ") != std::string_view::npos) { // XML may be in UTF-16 otherwise.
        io::plain_text(text, os::to_utf8(file));
    }
}

bool is_workbook(std::string_view bytes) {
    const bool is_zipped = bytes.starts_with("PK\x03\x04") &&
                           (bytes.find("xl/workbook") != std::string_view::npos ||
                            bytes.find("opendocument.spreadsheet") != std::string_view::npos ||
                            bytes.find("Index/Document.iwa") != std::string_view::npos);
    return is_zipped || bytes.starts_with("\xD0\xCF\x11\xE0");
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
