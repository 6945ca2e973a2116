#pragma once

#include <rangelab/board/cost.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rangelab::importers {

/// One row of a table. Its fields have no surrounding spaces, and empty ones at its end are gone.
class CsvRow {
public:
    explicit CsvRow(std::size_t number) : number_{number} {}

    /// As a spreadsheet numbers it: from 1, counting empty rows.
    std::size_t number() const { return number_; }
    std::size_t size() const { return ends_.size(); }
    /// Empty past the end of the row. Points into the row.
    std::string_view operator[](std::size_t column) const;
    /// "row 3, column B", for messages.
    std::string place(std::size_t column) const;

    /// Sets a field to the right of all those set so far.
    void append(std::size_t column, std::string_view field);

private:
    std::size_t number_;
    std::string text_;
    std::vector<std::uint32_t> ends_;
};

/// A table as spreadsheets save or copy it: UTF-8, split by commas, semicolons or tabs, with
/// decimal points or decimal commas. Titles and headers are rows like any other.
class CsvTable {
public:
    /// Throws `Error` for text that is not UTF-8 and for a quote that is never closed. O(text).
    explicit CsvTable(std::string_view text);

    /// The rows that hold anything.
    const std::vector<CsvRow>& rows() const { return rows_; }

    /// The field as a number; nothing if it is not one. Throws an `Error` that names the place for
    /// the likes of "1,250" when nothing in the table says whether that is 1.25 or 1250.
    std::optional<double> number(const CsvRow& row, std::size_t column) const;
    /// The field as a cost: a number, rounded to four places, or one of the ways in which people
    /// write "blocked" ("x", "-", "inf", "impassable"...). Nothing if it is neither.
    /// Throws an `Error` that names the place for a number that no cost can be.
    std::optional<Cost> cost(const CsvRow& row, std::size_t column) const;

private:
    std::vector<CsvRow> rows_;
    char separator_ = ',';
    bool has_decimal_point_ = false;
    bool has_decimal_comma_ = false;
};

/// Whether the field is one of the ways in which people write "blocked".
bool means_blocked(std::string_view field);

/// A name as a field: quoted if need be, and behind an apostrophe if a spreadsheet would otherwise
/// take it for a formula. `CsvTable` takes the apostrophe off again.
std::string csv_field(std::string_view name);

/// The bytes of a file that holds `text`. Excel takes a file for UTF-8 only if it starts with a
/// byte-order mark, so one that is not all ASCII gets that.
std::string csv_file(std::string_view text);

} // namespace rangelab::importers
