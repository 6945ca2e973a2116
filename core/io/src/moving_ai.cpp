#include <rangelab/io/moving_ai.hpp>

#include <rangelab/io/plain_text.hpp>

#include <rangelab/base/numbers.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::io {
namespace {

struct BenchmarkTerrain {
    char symbol;
    std::string_view id;
    bool passable;
    Color color;
};

constexpr auto benchmark_terrains = std::to_array<BenchmarkTerrain>({
    {'.', "ground", true, {0xC9, 0xC3, 0xA5}},
    {'G', "grass", true, {0xA3, 0xC5, 0x85}},
    {'S', "swamp", true, {0x7D, 0x96, 0x74}},
    {'W', "water", false, {0x5B, 0x8F, 0xC7}},
    {'T', "trees", false, {0x3F, 0x6B, 0x45}},
    {'@', "wall", false, {0x3A, 0x3D, 0x46}},
    {'O', "outside", false, {0x2B, 0x2D, 0x33}},
});

class BenchmarkReader {
public:
    BenchmarkReader(std::string_view text, std::string_view file_name)
        : rest_{plain_text(text, file_name)}, file_name_{file_name} {}

    Board read() {
        const CellRect bounds = read_header();
        board_.tiles = Tiles{bounds, TerrainIndex::none};
        by_symbol_.fill(TerrainIndex::none);
        add_terrain('.'); // First even where a wall comes first, since it is what one paints with.
        std::vector<TerrainIndex> cells(static_cast<std::size_t>(bounds.width));
        for (std::int32_t y = 0; y < bounds.height; ++y) {
            const std::string_view row = next_line();
            if (row.empty()) {
                fail(fmt::format("the file ends after {} of {} rows", y, bounds.height));
            }
            if (row.size() != cells.size()) {
                fail(fmt::format("this row's length is {}, but the width is {}", row.size(),
                                 bounds.width));
            }
            std::ranges::transform(row, cells.begin(), [&](char symbol) {
                const TerrainIndex known = by_symbol_[static_cast<unsigned char>(symbol)];
                return known != TerrainIndex::none ? known : add_terrain(symbol);
            });
            board_.tiles.set_terrain_row({0, y}, cells);
        }
        if (!next_line().empty()) {
            fail(fmt::format("there are more rows than the height of {}", bounds.height));
        }
        return board_;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{fmt::format("{}:{}: {}", file_name_, std::max<std::size_t>(line_, 1), cause)};
    }

    /// The next line that is not blank; empty at the end of the file.
    std::string_view next_line() {
        std::string_view line;
        while (line.empty() && !rest_.empty()) {
            const auto end = std::ranges::find_if(
                rest_, [](char letter) { return letter == '\n' || letter == '\r'; });
            line = base::trimmed({rest_.begin(), end});
            rest_ = {end, rest_.end()};
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2
                                                          : std::min<std::size_t>(rest_.size(), 1));
            ++line_;
        }
        return line;
    }

    CellRect read_header() {
        CellRect bounds;
        for (;;) {
            const std::string_view line = next_line();
            const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
            const std::string word = base::lower_case(line.substr(0, gap));
            const std::string_view value = base::trimmed(line.substr(gap));
            if (word == "height" || word == "width") {
                (word == "width" ? bounds.width : bounds.height) = read_side(word, value);
            } else if (word == "map" && value.empty()) {
                break;
            } else if (word != "type" || base::lower_case(value) != "octile") {
                fail("expected a Moving AI header (type octile, height, width, map), found " +
                     (line.empty() ? "the end of the file" : detail::in_quotes(line)));
            }
        }
        if (bounds.empty()) {
            fail("the header needs both a height and a width");
        }
        return bounds;
    }

    std::int32_t read_side(std::string_view word, std::string_view value) const {
        const std::int32_t side = base::parse_whole<std::int32_t>(value).value_or(0);
        if (side < 1 || side > limits::board_side) {
            fail(fmt::format("expected a {} from 1 to {}, found {}", word, limits::board_side,
                             detail::in_quotes(value)));
        }
        return side;
    }

    TerrainIndex add_terrain(char symbol) {
        const auto known = std::ranges::find(benchmark_terrains, symbol, &BenchmarkTerrain::symbol);
        if (known == benchmark_terrains.end()) {
            fail(fmt::format("unknown symbol {}; Moving AI maps use . G S W T @ O",
                             detail::in_quotes({&symbol, 1})));
        }
        board_.terrains.push_back({.id = TerrainId{std::string{known->id}},
                                   .symbol = {symbol},
                                   .cost = known->passable ? Cost::points(1) : Cost::blocked(),
                                   .color = known->color});
        return by_symbol_[static_cast<unsigned char>(symbol)] =
                   terrain_index(board_.terrains.size() - 1);
    }

    std::string_view rest_;
    std::string_view file_name_;
    std::size_t line_ = 0;
    Board board_{.grid = Grid::square8};
    std::array<TerrainIndex, 256> by_symbol_{};
};

} // namespace

LoadedMap read_moving_ai(std::string_view text, std::string_view file_name) {
    LoadedMap loaded;
    Scenario& scenario = loaded.map.scenario;
    scenario.board = BenchmarkReader{text, file_name}.read();
    scenario.rules.diagonal = Diagonal::scaled(Cost::from_ticks(14'142));
    scenario.rules.corners = Corners::never;
    if (find_by_id(scenario.board.terrains, TerrainId{"water"}) != nullptr) {
        loaded.warnings.push_back(fmt::format(
            "{}: water (W) is read as blocked; in the benchmark, a route that starts on water may "
            "cross it",
            file_name));
    }
    return loaded;
}

} // namespace rangelab::io
