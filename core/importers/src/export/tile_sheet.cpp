#include "export/writers.hpp"

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/io/map_file.hpp>

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace rangelab::importers {
namespace {

Color tile_color(const Terrain& terrain, std::size_t position) {
    constexpr auto open_colors = std::to_array<Color>(
        {{163, 197, 133}, {94, 140, 97}, {201, 178, 124}, {120, 160, 200}, {176, 140, 170}});
    constexpr Color blocked_color{74, 74, 84};
    return terrain.color.value_or(
        terrain.cost.is_finite() ? open_colors[position % open_colors.size()] : blocked_color);
}

/// 0 at the centre of a tile and 1 on its outline. `x` and `y` run from -1 to 1 across it.
double reach_in_tile(Grid grid, double x, double y) {
    const double across = std::abs(detail::shifts_rows(grid) ? x : y);
    const double along = std::abs(detail::shifts_rows(grid) ? y : x);
    return std::max(across, is_hex(grid) ? along + across / 2 : along);
}

} // namespace

TileSheet draw_tile_sheet(const Board& board, std::string file_name) {
    constexpr std::int32_t side = 32;
    constexpr std::int32_t point_to_point = 36;
    const auto count = std::max(static_cast<std::int32_t>(board.terrains.size()), 1);
    TileSheet sheet{std::move(file_name), side, side, std::min(count, count > 256 ? 64 : 16)};
    sheet.rows = (count + sheet.columns - 1) / sheet.columns;
    if (is_hex(board.grid)) {
        (detail::shifts_rows(board.grid) ? sheet.tile_height : sheet.tile_width) = point_to_point;
    }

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
            const Color color = tile_color(board.terrains[position], position);
            const auto shaded = [&](std::uint8_t channel) {
                return static_cast<std::uint8_t>(reach > 0.94 ? channel * 0.85 : channel);
            };
            rgba[pixels.index_of(pixel)] = {shaded(color.red), shaded(color.green),
                                            shaded(color.blue), 255};
        }
    }
    stbi_write_png_to_func(
        [](void* png, void* bytes, int size) {
            static_cast<std::string*>(png)->append(static_cast<const char*>(bytes),
                                                   static_cast<std::size_t>(size));
        },
        &sheet.png, pixels.width, pixels.height, 4, rgba.data(), pixels.width * 4);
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
    return io::write_map(map);
}

} // namespace rangelab::importers
