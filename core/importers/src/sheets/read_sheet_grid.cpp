#include "mapping/vocabulary.hpp"
#include "readers.hpp"
#include "sheets/grid_corners.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/importers/csv.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <unordered_map>

namespace rangelab::importers {
namespace {

std::size_t first_filled(const CsvRow& row) {
    std::size_t column = 0;
    while (row[column].empty()) {
        ++column;
    }
    return column;
}

std::optional<std::int32_t> coordinate_in(std::string_view field) {
    const std::optional<std::int64_t> number = to_integer(field);
    return number && *number >= -2 * limits::coordinate && *number <= 2 * limits::coordinate
               ? std::optional{static_cast<std::int32_t>(*number)}
               : std::nullopt;
}

/// Whether the row counts up by one from `column` to its end.
bool counts_up(const CsvRow& row, std::size_t column) {
    for (std::size_t next = column + 1; next < row.size(); ++next) {
        if (!coordinate_in(row[next - 1]) ||
            coordinate_in(row[next]) != *coordinate_in(row[next - 1]) + 1) {
            return false;
        }
    }
    return coordinate_in(row[column]).has_value();
}

class SheetGridReader {
public:
    SheetGridReader(std::string_view text, SourceBuilder& builder)
        : table_{text}, rows_{table_.rows()}, builder_{&builder} {}

    SourceLayer read() {
        if (!read_with_coordinates()) {
            drop_titles();
            read_bare();
            builder_->warn(std::string{unknown_shape_warning});
        }
        // A grid of nothing but 0 and 1 is a mask of walls, not a field of costs.
        if (has_costs_ && kinds_.size() == 2 && kinds_.contains("0") && kinds_.contains("1")) {
            for (TileKind& kind : builder_->source().kinds) {
                kind.properties = {{"terrain", {kind.key == "0" ? "floor" : "wall"}}};
            }
            builder_->warn("the grid holds only 0 and 1, which are taken for floor and wall");
        }
        if (has_costs_ && !unpriced_.empty()) {
            builder_->warn("among the costs there are names, which are terrains that cost 1: " +
                           listed(unpriced_) + "; the first is in " + first_unpriced_place_);
        }
        return std::move(layer_);
    }

private:
    /// A row of x or of letters above a column of y, with a label or nothing in their corner.
    bool read_with_coordinates() {
        constexpr std::size_t most_titles = 20;
        for (std::size_t i = 0; i + 1 < rows_.size() && i <= most_titles; ++i) {
            const CsvRow& heading = rows_[i];
            const std::size_t side = first_filled(rows_[i + 1]);
            const bool has_letters = heading[side].empty() && is_lettered(heading) &&
                                     first_filled(heading) == side + 1 && rows_[i + 1][side] == "1";
            if ((has_letters || (!to_number(heading[side]) && counts_up(heading, side + 1))) &&
                has_row_numbers(rows_.subspan(i + 1), side, heading.size())) {
                builder_->source().has_exact_names = heading[side] == names_corner;
                // A spreadsheet's own headings call the first cell A1.
                const auto y_of = [&](const CsvRow& row) {
                    return *coordinate_in(row[side]) - (has_letters ? 1 : 0);
                };
                const Cell origin{coordinate_in(heading[side + 1]).value_or(0), y_of(rows_[i + 1])};
                set_bounds(origin, heading.size() - side - 1,
                           static_cast<std::size_t>(y_of(rows_.back()) - origin.y) + 1);
                for (const CsvRow& row : rows_.subspan(i + 1)) {
                    read_row(row, side + 1, {origin.x, y_of(row)});
                }
                return true;
            }
        }
        return false;
    }

    static bool has_row_numbers(std::span<const CsvRow> rows, std::size_t side, std::size_t width) {
        std::optional<std::int32_t> previous;
        return std::ranges::all_of(rows, [&](const CsvRow& row) {
            const std::optional<std::int32_t> y = coordinate_in(row[side]);
            return y && y > std::exchange(previous, y) && row.size() <= width;
        });
    }

    /// A title, heading or footnote has words, and none that any other row has.
    void drop_titles() {
        std::unordered_map<std::string_view, std::size_t> last_rows;
        std::set<std::string_view> recurring;
        std::size_t width = 0;
        for (const CsvRow& row : rows_) {
            width = std::max(width, row.size());
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (last_rows.try_emplace(row[column], row.number()).first->second !=
                    row.number()) {
                    recurring.insert(row[column]);
                }
            }
        }
        const auto is_title = [&](const CsvRow& row, const CsvRow& neighbour) {
            bool has_words = false;
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (!row[column].empty() && !table_.number(row, column) &&
                    !table_.cost(row, column)) {
                    has_words = true;
                    if (recurring.contains(row[column])) {
                        return false;
                    }
                }
            }
            const bool stands_apart =
                row.number() + 1 != neighbour.number() && neighbour.number() + 1 != row.number();
            return has_words && (row.size() < width || stands_apart || is_lettered(row));
        };
        while (rows_.size() > 1 && is_title(rows_.front(), rows_[1])) {
            pass_over(rows_.front());
            rows_ = rows_.subspan(1);
        }
        while (rows_.size() > 1 && is_title(rows_.back(), rows_[rows_.size() - 2])) {
            pass_over(rows_.back());
            rows_ = rows_.first(rows_.size() - 1);
        }
    }

    static bool is_lettered(const CsvRow& row) {
        const std::size_t first = first_filled(row);
        return row[first] == "A" && row[first + 1] == "B" &&
               (row[first + 2] == "C" || row.size() == first + 2);
    }

    void pass_over(const CsvRow& row) {
        builder_->warn(fmt::format("row {}, {}, is taken for a title or note", row.number(),
                                   detail::in_quotes(row[first_filled(row)])));
    }

    void read_bare() {
        if (rows_.empty()) {
            throw Error{"the file is empty"};
        }
        const CsvRow& top = rows_.front();
        if (top.size() > 1 && squeezed(top[0]) == "x" && squeezed(top[1]) == "y") {
            throw Error{"this is a list of cells; a map is a grid with one terrain or cost a cell"};
        }
        if (is_one_of(squeezed(top[first_filled(top)]), {"terrain", "terrains", "terraintype"})) {
            throw Error{"this is a table of costs by terrain, not a map; import it into a map"};
        }
        std::size_t left = first_filled(top);
        std::size_t right = 0;
        for (const CsvRow& row : rows_) {
            left = std::min(left, first_filled(row));
            right = std::max(right, row.size());
        }
        set_bounds({0, 0}, right - left, rows_.size());
        if (rows_.back().number() - top.number() >= rows_.size()) {
            builder_->warn(
                "empty rows inside the grid are skipped; to keep one as void, number the "
                "rows and columns");
        }
        std::int32_t y = 0;
        for (const CsvRow& row : rows_) {
            read_row(row, left, {0, y++});
        }
    }

    void set_bounds(Cell origin, std::size_t width, std::size_t height) {
        if (std::max(width, height) > static_cast<std::size_t>(limits::board_side)) {
            throw Error{fmt::format("the grid is {} by {} cells, and the limit is {} each way",
                                    width, height, limits::board_side)};
        }
        builder_->source().bounds = {origin, static_cast<std::int32_t>(width),
                                     static_cast<std::int32_t>(height)};
    }

    void read_row(const CsvRow& row, std::size_t first_column, Cell cell) {
        base::throw_if_cancelled(builder_->options().cancel);
        for (std::size_t column = first_column; column < row.size(); ++column, ++cell.x) {
            if (!row[column].empty()) {
                place_tile(layer_, cell, kind_of(row, column));
            }
        }
    }

    KindIndex kind_of(const CsvRow& row, std::size_t column) {
        const std::string_view field = row[column];
        if (const auto known = kinds_.find(field); known != kinds_.end()) {
            return known->second;
        }
        TileKind kind{.key = std::string{field}};
        if (builder_->source().has_exact_names) {
            kind.properties["terrain"].text = field;
        } else if (const std::optional<double> number = table_.number(row, column)) {
            kind.properties["cost"].text = fmt::format("{}", *number);
            has_costs_ = true;
        } else if (table_.cost(row, column)) {
            kind.properties["cost"].text = "blocked";
        } else if (field.starts_with('#') && field.ends_with('!')) {
            throw Error{fmt::format("{}: the formula here has failed with {}", row.place(column),
                                    detail::in_quotes(field))};
        } else {
            kind.properties["terrain"].text = field == "." ? "floor" : field;
            if (!is_wall_name(field)) {
                first_unpriced_place_ =
                    unpriced_.empty() ? row.place(column) : first_unpriced_place_;
                unpriced_.emplace_back(field);
            }
        }
        return kinds_[field] = builder_->add_kind(std::move(kind));
    }

    CsvTable table_;
    std::span<const CsvRow> rows_;
    SourceBuilder* builder_;
    SourceLayer layer_{.name = "grid"};
    std::unordered_map<std::string_view, KindIndex> kinds_;
    bool has_costs_ = false;
    std::vector<std::string> unpriced_;
    std::string first_unpriced_place_;
};

} // namespace

void read_sheet_grid(std::string_view text, SourceBuilder& builder) {
    try {
        builder.add_layer(SheetGridReader{text, builder}.read());
    } catch (const Error& error) {
        const std::string_view cause = error.what();
        if (cause.starts_with(os::to_utf8(builder.source().file) + ": ")) {
            throw;
        }
        builder.fail(cause);
    }
}

} // namespace rangelab::importers
