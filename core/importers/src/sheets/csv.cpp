#include <rangelab/importers/csv.hpp>

#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {
namespace {

constexpr std::size_t most_columns = 16'384; // Spreadsheets stop at these too.
constexpr std::size_t most_rows = 1'048'576;

bool starts_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos &&
           std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos;
}

struct SplitText {
    std::vector<CsvRow> rows{};
    std::string problem{};
};

/// Takes text apart as RFC 4180 says, and forgives what spreadsheets forgive: spaces around a
/// quoted field, a stray quote inside a field, and any kind of line end.
class FieldSplitter {
public:
    FieldSplitter(std::string_view text, char separator)
        : rest_{text}, ends_{separator, '\r', '\n'}, spaces_{separator == '\t' ? " " : " \t"} {}

    SplitText run() {
        for (std::size_t number = 1; !rest_.empty() && result_.problem.empty(); ++number) {
            CsvRow row{number};
            read_row(row);
            if (row.size() > 0) {
                result_.rows.push_back(std::move(row));
            }
        }
        return std::move(result_);
    }

private:
    std::string_view take(std::size_t length) {
        const std::string_view front = rest_.substr(0, length);
        rest_.remove_prefix(front.size());
        return front;
    }

    void read_row(CsvRow& row) {
        for (std::size_t column = 0;; ++column) {
            take(rest_.find_first_not_of(spaces_));
            if (!rest_.starts_with('"')) {
                keep(take(rest_.find_first_of(ends_)), column, row);
            } else if (const std::optional<std::string> field = take_quoted()) {
                keep(*field, column, row);
            } else {
                result_.problem = row.place(column) + ": a quote is never closed";
            }
            if (take(rest_.starts_with("\r\n") ? 2 : 1) != ends_.substr(0, 1)) {
                return;
            }
        }
    }

    std::optional<std::string> take_quoted() {
        std::string field;
        for (take(1); !rest_.empty();) {
            field += take(rest_.find('"'));
            if (take(1).empty()) {
                break;
            }
            const std::size_t next = rest_.find_first_not_of(spaces_);
            if (next == std::string_view::npos || ends_.find(rest_[next]) != std::string::npos) {
                take(next);
                return field;
            }
            field += '"';
            take(rest_.starts_with('"') ? 1 : 0);
        }
        return std::nullopt;
    }

    void keep(std::string_view field, std::size_t column, CsvRow& row) {
        field = base::trimmed(field);
        field.remove_prefix(field.starts_with('\'') && starts_like_formula(field) ? 1 : 0);
        if (field.empty()) {
            return;
        }
        if (column < most_columns && result_.rows.size() < most_rows) {
            row.append(column, field);
        } else {
            result_.problem = fmt::format("the table has more than {} columns or {} rows",
                                          most_columns, most_rows);
            rest_ = {};
        }
    }

    std::string_view rest_;
    std::string ends_; ///< Of a field; the separator comes first.
    std::string_view spaces_;
    SplitText result_;
};

/// The separator that splits most rows. Tabs and semicolons go first, because a table that uses
/// them may be full of decimal commas.
char guess_separator(std::string_view text) {
    constexpr std::size_t sample_size = 1U << 16U;
    char best = ',';
    std::size_t best_split = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const std::vector<CsvRow> rows =
            FieldSplitter{text.substr(0, sample_size), separator}.run().rows;
        const auto split = static_cast<std::size_t>(
            std::ranges::count_if(rows, [](const CsvRow& row) { return row.size() > 1; }));
        if (split * 2 > rows.size()) {
            return separator;
        }
        if (split > best_split) {
            best = separator;
            best_split = split;
        }
    }
    return best;
}

/// Whether the number's one mark could as well separate thousands: "1,250" or "12.500".
bool may_be_grouped(std::string_view number) {
    number.remove_prefix(number.starts_with('-') || number.starts_with('+') ? 1 : 0);
    const std::size_t mark = number.find_first_of(".,");
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number.front() != '0' &&
           number.find_first_of("eE") == std::string_view::npos;
}

std::optional<double> with_either_mark(std::string_view field) {
    std::string text{field};
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = to_number(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

} // namespace

std::string_view CsvRow::operator[](std::size_t column) const {
    if (column >= ends_.size()) {
        return {};
    }
    const std::size_t begin = column == 0 ? 0 : ends_[column - 1];
    return std::string_view{text_}.substr(begin, ends_[column] - begin);
}

std::string CsvRow::place(std::size_t column) const {
    std::string letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
    }
    return fmt::format("row {}, column {}", number_, letters);
}

void CsvRow::append(std::size_t column, std::string_view field) {
    ends_.resize(column, static_cast<std::uint32_t>(text_.size()));
    text_ += field;
    ends_.push_back(static_cast<std::uint32_t>(text_.size()));
}

CsvTable::CsvTable(std::string_view text) {
    text = base::without_byte_order_mark(text);
    if (is_workbook(text)) {
        throw Error{std::string{workbook_refusal}};
    }
    require_utf8(text);
    // Excel's own hint, on a line of its own.
    const bool has_hint = text.size() > 4 && base::lower_case(text.substr(0, 4)) == "sep=";
    separator_ = has_hint ? text[4] : guess_separator(text);
    SplitText split = FieldSplitter{has_hint ? text.substr(5) : text, separator_}.run();
    if (!split.problem.empty()) {
        throw Error{split.problem};
    }
    rows_ = std::move(split.rows);

    for (const CsvRow& row : rows_) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string_view field = row[column];
            const std::size_t mark = field.find_first_of(".,");
            if (mark != std::string_view::npos && !may_be_grouped(field) &&
                with_either_mark(field)) {
                (field[mark] == '.' ? has_decimal_point_ : has_decimal_comma_) = true;
            }
        }
    }
}

std::optional<double> CsvTable::number(const CsvRow& row, std::size_t column) const {
    const std::string_view field = row[column];
    const std::optional<double> number = with_either_mark(field);
    if (!number || !may_be_grouped(field)) {
        return number;
    }
    const char mark = field[field.size() - 4];
    if (has_decimal_point_ != has_decimal_comma_) {
        return (mark == '.') == has_decimal_point_ ? *number : std::round(*number * 1000);
    }
    const char usual_mark = separator_ == ';' ? ',' : '.';
    if (!has_decimal_point_ && mark == usual_mark) {
        return number;
    }
    throw Error{fmt::format("{}: {} could be {} or {}; write it as {}0 or without the \"{}\"",
                            row.place(column), detail::in_quotes(field), *number,
                            std::round(*number * 1000), field, mark)};
}

std::optional<Cost> CsvTable::cost(const CsvRow& row, std::size_t column) const {
    if (const std::optional<double> points = number(row, column)) {
        if (*points < 0 || *points > limits::cost.to_double()) {
            throw Error{fmt::format("{}: {} is not a cost; write a number up to {}, or \"blocked\"",
                                    row.place(column), detail::in_quotes(row[column]),
                                    to_string(limits::cost))};
        }
        return Cost::nearest(*points);
    }
    return means_blocked(row[column]) ? std::optional{Cost::blocked()} : std::nullopt;
}

bool means_blocked(std::string_view field) {
    return is_one_of(base::lower_case(field), {"blocked", "impassable", "x", "-", "--", "#", "n/a",
                                               "inf", "infinity", "∞", "–", "—", "×"});
}

std::string csv_field(std::string_view name) {
    std::string text = (starts_like_formula(name) ? "'" : "") + shown_name(name);
    if (text.find_first_of(",;|\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

std::string csv_file(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return (is_ascii ? "" : "\xEF\xBB\xBF") + std::string{text};
}

} // namespace rangelab::importers
