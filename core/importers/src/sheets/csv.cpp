#include <rangelab/importers/csv.hpp>

#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

namespace rangelab::importers {
namespace {

constexpr std::size_t most_columns = 16'384; // Spreadsheets stop at these too.
constexpr std::size_t most_rows = 1'048'576;

bool starts_like_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos &&
           std::string_view{"=+-@"}.find(text[first]) != std::string_view::npos;
}

/// Gathers rows from libcsv's callbacks, which must not throw.
struct RowCollector {
    std::vector<CsvRow> rows{};
    CsvRow row{1};
    std::size_t column = 0;
    bool after_carriage_return = false;
    bool too_large = false;

    static void on_field(void* bytes, std::size_t size, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        std::string_view field = trimmed({static_cast<const char*>(bytes), size});
        if (field.starts_with('\'') && starts_like_formula(field)) {
            field.remove_prefix(1);
        }
        if (!field.empty()) {
            collector.too_large |=
                collector.column >= most_columns || collector.rows.size() >= most_rows;
            if (!collector.too_large) {
                collector.row.append(collector.column, field);
            }
        }
        ++collector.column;
    }

    static void on_row_end(int terminator, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        const bool ends_crlf =
            terminator == '\n' && collector.after_carriage_return && collector.column == 0;
        collector.after_carriage_return = terminator == '\r';
        collector.column = 0;
        CsvRow next{collector.row.number() + (ends_crlf ? 0 : 1)};
        if (collector.row.size() > 0) {
            collector.rows.push_back(std::move(collector.row));
        }
        collector.row = std::move(next);
    }
};

struct SplitText {
    std::vector<CsvRow> rows;
    std::string problem;
};

SplitText split_fields(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup{&parser, csv_free};
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser, text.size() + 1); // It grows its buffer by steps, not by doubling.
    RowCollector collector;
    csv_parse(&parser, text.data(), text.size(), RowCollector::on_field, RowCollector::on_row_end,
              &collector);
    // Strict only now: a stray quote inside a field is text, but an unclosed one swallows rows.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    std::string problem;
    if (csv_fini(&parser, RowCollector::on_field, RowCollector::on_row_end, &collector) != 0) {
        problem = collector.row.place(collector.column) + ": a quote is never closed";
    } else if (collector.too_large) {
        problem =
            fmt::format("the table has more than {} columns or {} rows", most_columns, most_rows);
    }
    return {std::move(collector.rows), std::move(problem)};
}

/// The separator that splits most rows. Tabs and semicolons go first, because a table that uses
/// them may be full of decimal commas.
char guess_separator(std::string_view text) {
    constexpr std::size_t sample_size = 1U << 16U;
    char best = ',';
    std::size_t best_split = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const std::vector<CsvRow> rows = split_fields(text.substr(0, sample_size), separator).rows;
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
    text = without_byte_order_mark(text);
    require_utf8(text);
    // Excel's own hint, on a line of its own.
    const bool has_hint = text.size() > 4 && lower_case(text.substr(0, 4)) == "sep=";
    separator_ = has_hint ? text[4] : guess_separator(text);
    SplitText split = split_fields(has_hint ? text.substr(5) : text, separator_);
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
    if (is_one_of(lower_case(row[column]), {"blocked", "impassable", "x", "-", "--", "#", "n/a",
                                            "inf", "infinity", "∞", "–", "—", "×"})) {
        return Cost::blocked();
    }
    return std::nullopt;
}

std::string csv_field(std::string_view name) {
    std::string text = (starts_like_formula(name) ? "'" : "") + std::string{name};
    if (text.find_first_of(",;|\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted(text.size() * 2 + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    return quoted;
}

} // namespace rangelab::importers
