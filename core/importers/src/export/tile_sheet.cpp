#include "export/writers.hpp"

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/detail/terrain_look.hpp>
#include <rangelab/codec/png.hpp>
#include <rangelab/io/map_file.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace rangelab::importers {
namespace {

/// 0 at the centre of a tile and 1 on its outline. `x` and `y` run from -1 to 1 across it.
double reach_in_tile(Grid grid, double x, double y) {
    const double across = std::abs(detail::shifts_rows(grid) ? x : y);
    const double along = std::abs(detail::shifts_rows(grid) ? y : x);
    return std::max(across, is_hex(grid) ? along + across / 2 : along);
}

} // namespace

TileSheet draw_tile_sheet(const Board& board) {
    constexpr std::int32_t side = 32;
    constexpr std::int32_t point_to_point = 36;
    const auto count = std::max(static_cast<std::int32_t>(board.terrains.size()), 1);
    TileSheet sheet{{}, side, side, std::min(count, count > 256 ? 64 : 16)};
    sheet.rows = (count + sheet.columns - 1) / sheet.columns;
    if (is_hex(board.grid)) {
        (detail::shifts_rows(board.grid) ? sheet.tile_height : sheet.tile_width) = point_to_point;
    }

    std::vector<Color> colors(board.terrains.size());
    std::ranges::transform(board.terrains, colors.begin(), detail::color_of);
    const CellRect pixels{{0, 0}, sheet.columns * sheet.tile_width, sheet.rows * sheet.tile_height};
    std::vector<std::array<std::uint8_t, 4>> rgba(pixels.area());
    for (const Cell pixel : pixels) {
        const auto position = CellRect{{0, 0}, sheet.columns, sheet.rows}.index_of(
            {pixel.x / sheet.tile_width, pixel.y / sheet.tile_height});
        const auto centred = [](std::int32_t at, std::int32_t size) {
            return (2.0 * (at % size) + 1) / size - 1;
        };
        const double reach = reach_in_tile(board.grid, centred(pixel.x, sheet.tile_width),
                                           centred(pixel.y, sheet.tile_height));
        if (position < board.terrains.size() && reach <= 1.02) {
            const Color color = colors[position];
            const auto shaded = [&](std::uint8_t channel) {
                return static_cast<std::uint8_t>(reach > 0.94 ? channel * 0.85 : channel);
            };
            rgba[pixels.index_of(pixel)] = {shaded(color.red), shaded(color.green),
                                            shaded(color.blue), 255};
        }
    }
    sheet.png = codec::write_png(std::as_bytes(std::span{rgba}), pixels.width, pixels.height);
    return sheet;
}

std::string carried_text(io::Map map) {
    Tiles& tiles = map.scenario.board.tiles;
    const CellRect bounds = tiles.bounds();
    const std::vector void_row(static_cast<std::size_t>(bounds.width), TerrainIndex::none);
    for (const Cell first : CellRect{bounds.origin, 1, bounds.height}) {
        tiles.set_terrain_row(first, void_row);
    }
    map.source.reset();
    map.rulebook.reset();
    std::string text = io::write_map(map);
    // JSON allows these two characters as they are, and XML does not.
    for (const auto& [raw, escaped] :
         {std::pair{"\uFFFE", "\\ufffe"}, std::pair{"\uFFFF", "\\uffff"}}) {
        for (std::size_t at = text.find(raw); at != std::string::npos; at = text.find(raw, at)) {
            text.replace(at, std::string_view{raw}.size(), escaped);
        }
    }
    return text;
}

} // namespace rangelab::importers
