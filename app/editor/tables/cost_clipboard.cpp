#include "editor/tables/cost_clipboard.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/importers/csv.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace rangelab::editor {
namespace {

constexpr std::size_t longest_paste = std::size_t{16} << 20U; // Bytes.

/// Empty fields at the rim count too, which a `CsvTable` leaves out.
SheetBlock shape_of_text(std::string_view text) {
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    text.remove_suffix(text.ends_with('\r') ? 1 : 0);
    SheetPlace at;
    std::int32_t last_column = 0;
    char before = 0;
    for (const char letter : text) {
        if (letter == '\t') {
            last_column = std::max(last_column, ++at.column);
        } else if (letter == '\r' || (letter == '\n' && before != '\r')) {
            at = {at.row + 1, 0};
        }
        before = letter;
    }
    return {{}, {at.row, last_column}};
}

class PasteReader {
public:
    // The separator is stated, or a column of decimal commas would pass for two columns.
    explicit PasteReader(std::string_view text)
        : table_{"sep=\t" + std::string{base::without_byte_order_mark(text)}},
          shape_{shape_of_text(text)} {}

    PastedCosts lay_out(const CostSheet& sheet, SheetBlock chosen) const {
        if (table_.rows().empty()) {
            throw Error{"the clipboard holds no numbers"};
        }
        const bool repeats =
            chosen.height() % shape_.height() == 0 && chosen.width() % shape_.width() == 0;
        PastedCosts pasted{repeats ? chosen : block_from(sheet, chosen.first)};
        for (const SheetPlace place : pasted.block.places()) {
            const CostKey key = sheet.key_at(place);
            const SheetPlace source{(place.row - chosen.first.row) % shape_.height(),
                                    (place.column - chosen.first.column) % shape_.width()};
            if (!key.exists() && pasted.block.last != chosen.first && shape_.last == SheetPlace{}) {
                continue; // One value fills the cells that there are.
            }
            try {
                read_field(source, key, pasted);
            } catch (const Error& error) {
                throw Error{key.name() + ": " + error.what()};
            }
        }
        return pasted;
    }

private:
    /// Only empty fields may hang over the rim.
    SheetBlock block_from(const CostSheet& sheet, SheetPlace first) const {
        const SheetBlock room{first, sheet.cursor().whole_sheet().last};
        const std::size_t height = table_.rows().back().number();
        const std::size_t width =
            std::ranges::max_element(table_.rows(), {}, &importers::CsvRow::size)->size();
        if (std::cmp_greater(height, room.height()) || std::cmp_greater(width, room.width())) {
            throw Error{fmt::format("the clipboard has {} and {}, but from {} there is room for {} "
                                    "and {}",
                                    base::counted(height, "row"), base::counted(width, "column"),
                                    sheet.key_at(first).name(), room.height(), room.width())};
        }
        return {first,
                {std::min(room.last.row, first.row + shape_.last.row),
                 std::min(room.last.column, first.column + shape_.last.column)}};
    }

    void read_field(SheetPlace source, const CostKey& key, PastedCosts& pasted) const {
        const auto number = static_cast<std::size_t>(source.row) + 1;
        const auto column = static_cast<std::size_t>(source.column);
        const auto row =
            std::ranges::lower_bound(table_.rows(), number, {}, &importers::CsvRow::number);
        if (row == table_.rows().end() || row->number() != number || (*row)[column].empty()) {
            pasted.settings.push_back({key});
            return;
        }
        const std::optional<Cost> cost = table_.cost(*row, column);
        if (!cost) {
            throw Error{"expected a number or \"blocked\", found " +
                        detail::in_quotes((*row)[column])};
        }
        pasted.settings.push_back({key, within_limits(*cost, key.limits())});
        if (const auto exact = table_.number(*row, column); exact && *exact != cost->to_double()) {
            ++pasted.rounded;
        }
    }

    importers::CsvTable table_;
    SheetBlock shape_;
};

} // namespace

std::string block_as_text(const CostSheet& sheet, SheetBlock block, DecimalMark mark) {
    std::string text;
    for (const SheetPlace place : block.places()) {
        const std::optional<Cost> cost = sheet.entry_at(place).cost;
        text += cost ? to_string(*cost) : "";
        text += place.column == block.last.column ? '\n' : '\t';
    }
    if (mark == DecimalMark::comma) {
        std::ranges::replace(text, '.', ',');
    }
    return text;
}

PastedCosts read_pasted_costs(const CostSheet& sheet, SheetBlock chosen, std::string_view text) {
    if (text.size() > longest_paste) {
        throw Error{"the clipboard holds more than 16 MB"};
    }
    return PasteReader{text}.lay_out(sheet, chosen);
}

} // namespace rangelab::editor
