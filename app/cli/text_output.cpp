#include "cli/text_output.hpp"

#include "cli/console.hpp"

#include <rangelab/board/detail/cell_geometry.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::cli {
namespace {

constexpr std::int32_t widest_drawing = 128;    ///< Cells, each way.
constexpr std::int32_t widest_whole_board = 32; ///< Beyond this only the focus is drawn.

void print_trimmed(std::ostream& out, std::string_view line) {
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
}

std::size_t characters_in(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(
        utf8, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::size_t coordinate_width(std::int32_t first, std::int32_t last) {
    return std::max(std::to_string(first).size(), std::to_string(last).size());
}

void print_labels(std::ostream& out, Grid grid, CellRect area,
                  const std::vector<std::string>& labels) {
    std::size_t pitch = coordinate_width(area.origin.x, area.last().x) + 1;
    for (const std::string& label : labels) {
        pitch = std::max(pitch, label.size() + 1);
    }
    pitch += is_hex(grid) ? pitch % 2 : 0;
    const std::size_t gutter = coordinate_width(area.origin.y, area.last().y);

    std::string heading(gutter + 1, ' ');
    for (std::int32_t x = area.origin.x; x <= area.last().x; ++x) {
        heading += fmt::format("{:>{}}", x, pitch);
    }
    print_trimmed(out, heading);
    for (std::int32_t y = area.origin.y; y <= area.last().y; ++y) {
        std::string upper = fmt::format("{:>{}} ", y, gutter);
        std::string lower(upper.size(), ' ');
        upper.append(detail::shifts_rows(grid) && detail::is_shifted(grid, {0, y}) ? pitch / 2 : 0,
                     ' ');
        for (std::int32_t x = area.origin.x; x <= area.last().x; ++x) {
            const bool is_low = !detail::shifts_rows(grid) && detail::is_shifted(grid, {x, y});
            (is_low ? lower : upper) += fmt::format("{:>{}}", labels[area.index_of({x, y})], pitch);
            (is_low ? upper : lower).append(pitch, ' ');
        }
        print_trimmed(out, upper);
        if (grid == Grid::hex_odd_q || grid == Grid::hex_even_q) {
            print_trimmed(out, lower);
        }
    }
}

} // namespace

std::string cost_label(Turn turn, Cost cost) {
    return (turn == Turn{} ? "" : std::to_string(turn.number) + ':') + to_string(cost);
}

void print_table(std::ostream& out, const std::vector<std::vector<std::string>>& rows) {
    struct Column {
        std::size_t width = 0;
        bool numeric = true;
    };
    std::vector<Column> columns;
    for (const std::vector<std::string>& row : rows) {
        columns.resize(std::max(columns.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            columns[i].width = std::max(columns[i].width, characters_in(printable(row[i])));
            const bool is_number = row[i].find_first_not_of("0123456789.+-") == std::string::npos;
            columns[i].numeric = columns[i].numeric && (is_number || &row == &rows.front());
        }
    }
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string text = printable(row[i]);
            const std::string padding(columns[i].width - characters_in(text), ' ');
            line += columns[i].numeric ? padding + text : text + padding;
            line += "  ";
        }
        print_trimmed(out, line);
    }
}

bool print_board(std::ostream& out, const Board& board, CellRect focus,
                 const std::function<std::string(Cell)>& label) {
    const CellRect bounds = board.bounds();
    const CellRect area = std::max(bounds.width, bounds.height) <= widest_whole_board
                              ? bounds
                              : focus.grown(1).intersection(bounds);
    if (area.empty() || std::max(area.width, area.height) > widest_drawing) {
        return false;
    }
    Board lettered{.terrains = board.terrains, .tiles = board.tiles};
    io::assign_symbols(lettered.terrains);
    std::vector<std::string> labels;
    for (const Cell cell : area) {
        const Terrain* terrain = lettered.terrain_at(cell);
        if (labels.emplace_back(label(cell)).empty() && terrain != nullptr) {
            labels.back() = terrain->symbol;
        }
    }
    print_labels(out, board.grid, area, labels);
    return true;
}

} // namespace rangelab::cli
