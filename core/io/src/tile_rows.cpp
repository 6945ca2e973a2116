#include "tile_rows.hpp"

#include <rangelab/board/limits.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/symbols.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace rangelab::io {
namespace {

std::size_t symbol_length_of(const std::vector<Terrain>& terrains) {
    return terrains.empty() ? 1 : terrains.front().symbol.size();
}

/// Looks terrains up by symbol in O(1).
class Legend {
public:
    explicit Legend(const std::vector<Terrain>& terrains) : length_{symbol_length_of(terrains)} {
        for (std::size_t position = 0; position < terrains.size(); ++position) {
            by_code_[code_of(terrains[position].symbol.data())] = terrain_index(position);
        }
        by_code_[code_of("  ")] = TerrainIndex::none;
    }

    std::size_t symbol_length() const { return length_; }

    /// Fills `cells` from the row that begins at `first`.
    void decode(const JsonValue& row, Cell first, std::vector<TerrainIndex>& cells) const {
        const std::string_view text = row.string();
        const std::size_t count = text.size() / length_;
        for (std::size_t column = 0; column < std::min(count, cells.size()); ++column) {
            cells[column] = by_code_[code_of(&text[column * length_])];
            if (cells[column] == unknown) {
                const Cell cell{first.x + static_cast<std::int32_t>(column), first.y};
                const std::string_view symbol = text.substr(column * length_, length_);
                row.fail(is_symbol(symbol)
                             ? fmt::format("unknown symbol {} at {}: no terrain has it",
                                           detail::in_quotes(symbol), to_string(cell))
                             : fmt::format("unknown symbol at {}: symbols are printable ASCII",
                                           to_string(cell)));
            }
        }
        if (text.size() % length_ != 0) {
            row.fail(fmt::format("symbols are two characters long, but this row's length is {}",
                                 text.size()));
        }
        if (count != cells.size()) {
            row.fail(fmt::format("ragged rows: this row's length is {} cells, the first row's {}",
                                 count, cells.size()));
        }
    }

private:
    static constexpr TerrainIndex unknown = terrain_index(limits::terrains);

    std::size_t code_of(const char* symbol) const {
        return std::size_t{static_cast<unsigned char>(symbol[0])} << 8U |
               static_cast<unsigned char>(symbol[length_ - 1]);
    }

    std::size_t length_;
    std::vector<TerrainIndex> by_code_ = std::vector(std::size_t{1} << 16U, unknown);
};

Cell read_origin(const JsonValue& map) {
    const std::optional<JsonValue> written = map.find("origin");
    const Cell origin = written ? written->as<Cell>() : Cell{};
    if (std::min(origin.x, origin.y) < -limits::coordinate ||
        std::max(origin.x, origin.y) > limits::coordinate) {
        written->fail(fmt::format("coordinates run from -{0} to {0}", limits::coordinate));
    }
    return origin;
}

void read_heights(const JsonValue& list, Tiles& tiles) {
    const CellRect bounds = tiles.bounds();
    if (!list.is(JsonKind::array) || std::cmp_not_equal(list.size(), bounds.height)) {
        list.fail_expecting(fmt::format("one list for each of the {} rows", bounds.height));
    }
    using Level = decltype(Height::level);
    std::vector<Height> heights(static_cast<std::size_t>(bounds.width));
    Cell first = bounds.origin;
    for (const JsonValue& row : list.elements()) {
        if (!row.is(JsonKind::array) || row.size() != heights.size()) {
            row.fail_expecting(fmt::format("a list of {} whole numbers", heights.size()));
        }
        std::ranges::transform(
            row.integers(std::numeric_limits<Level>::min(), std::numeric_limits<Level>::max()),
            heights.begin(), [](std::int64_t level) { return Height{static_cast<Level>(level)}; });
        tiles.set_height_row(first, heights);
        ++first.y;
    }
}

/// Calls `visit` with each value in row `y`.
template <class T, class Visit>
void for_each_in_row(const Tiles& tiles, std::span<const T> (Tiles::*run_from)(Cell) const,
                     std::int32_t y, Visit visit) {
    for (Cell first{tiles.bounds().origin.x, y}; tiles.bounds().contains(first);) {
        const std::span<const T> run = (tiles.*run_from)(first);
        for (const T value : run) {
            visit(value);
        }
        first.x += static_cast<std::int32_t>(run.size());
    }
}

Json write_rows(const Tiles& tiles, const std::vector<Terrain>& terrains) {
    const CellRect bounds = tiles.bounds();
    const std::string void_symbol(symbol_length_of(terrains), ' ');
    std::vector<Json> rows;
    std::string row;
    for (std::int32_t y = bounds.origin.y; y <= bounds.last().y; ++y) {
        row.clear();
        for_each_in_row(tiles, &Tiles::terrain_run, y, [&](TerrainIndex terrain) {
            const std::size_t position = position_of(terrain);
            for (const char letter :
                 position < terrains.size() ? terrains[position].symbol : void_symbol) {
                row += letter;
            }
        });
        rows.push_back(to_json(row));
    }
    return json_lines(rows);
}

Json write_heights(const Tiles& tiles) {
    const CellRect bounds = tiles.bounds();
    constexpr std::size_t widest = std::string_view{"-32768, "}.size();
    std::string buffer(static_cast<std::size_t>(bounds.width) * widest, ' ');
    std::vector<Json> rows;
    for (std::int32_t y = bounds.origin.y; y <= bounds.last().y; ++y) {
        char* end = buffer.data();
        for_each_in_row(tiles, &Tiles::height_run, y, [&](Height height) {
            end = std::to_chars(end, end + widest, height.level).ptr;
            *end++ = ',';
            *end++ = ' ';
        });
        rows.push_back({fmt::format("[{}]", std::string_view{buffer.data(), end - 2})});
    }
    return json_lines(rows);
}

} // namespace

Tiles read_tiles(const JsonValue& map, const std::vector<Terrain>& terrains) {
    const Legend legend{terrains};
    const JsonValue list = map.at("rows");
    const std::vector<JsonValue> rows = list.elements(limits::board_side);
    if (rows.empty() || rows.front().string().empty()) {
        list.fail("the board is empty; it needs at least one cell");
    }
    const std::size_t length = legend.symbol_length();
    const std::size_t width = (rows.front().string().size() + length - 1) / length;
    if (width > limits::board_side) {
        rows.front().fail(fmt::format("has {} cells; the limit is {}", width, limits::board_side));
    }

    Cell first = read_origin(map);
    Tiles tiles{{first, static_cast<std::int32_t>(width), static_cast<std::int32_t>(rows.size())},
                TerrainIndex::none};
    std::vector<TerrainIndex> cells(width);
    for (const JsonValue& row : rows) {
        legend.decode(row, first, cells);
        tiles.set_terrain_row(first, cells);
        ++first.y;
    }
    if (const std::optional<JsonValue> heights = map.find("heights")) {
        read_heights(*heights, tiles);
    }
    return tiles;
}

void write_tiles(JsonObject& map, const Tiles& tiles, const std::vector<Terrain>& terrains) {
    map.add("rows", write_rows(tiles, terrains));
    if (tiles.has_heights()) {
        map.add("heights", write_heights(tiles));
    }
}

} // namespace rangelab::io
