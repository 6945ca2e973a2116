#include "render/overlays/layers.hpp"

#include <cstring>

namespace rangelab::render {
namespace {

/// Higher ground is lighter and lower ground darker, less so with each further level.
Rgba lit_by_height(Rgba color, Height height) {
    const auto levels = static_cast<float>(std::abs(height.level));
    return mix(color, height.level > 0 ? rgb(0xfffbe8) : ink::dark, 0.7F * levels / (levels + 5));
}

/// Reads a chunk's part of the row at a time.
void read_ground_colors(const Easel& easel, std::int32_t y, std::span<Rgba> row) {
    static constexpr std::array<Height, Tiles::longest_run> level_ground{};
    const Tiles& tiles = easel.scenario.board.tiles;
    const std::span<const Rgba> colors = easel.terrain_colors();
    const std::span<const std::int32_t> columns = easel.tinter.columns();
    for (std::size_t next = 0; next < columns.size();) {
        const std::size_t begin = next;
        const std::int32_t first = columns[begin];
        const std::span<const TerrainIndex> terrains = tiles.terrain_run({first, y});
        const auto offset_of = [&](std::size_t column) {
            return static_cast<std::size_t>(columns[column] - first);
        };
        for (; next < columns.size() && offset_of(next) < terrains.size(); ++next) {
            row[next] = colors[std::min(position_of(terrains[offset_of(next)]), colors.size() - 1)];
        }
        const std::span<const Height> heights = tiles.height_run({first, y});
        if (std::memcmp(heights.data(), level_ground.data(), heights.size_bytes()) == 0) {
            continue;
        }
        for (std::size_t column = begin; column < next; ++column) {
            const Height height = heights[offset_of(column)];
            if (height.level != 0 && row[column] != colors.back()) {
                row[column] = lit_by_height(row[column], height);
            }
        }
    }
}

void fill_runs(const Painter& painter, Cell first, std::span<const Rgba> row, Rgba background) {
    while (!row.empty()) {
        const Rgba color = row.front();
        const auto run =
            std::ranges::find_if(row, [&](Rgba other) { return other != color; }) - row.begin();
        if (color != background) {
            painter.fill(CellRect{first, static_cast<std::int32_t>(run), 1}, color);
        }
        first.x += static_cast<std::int32_t>(run);
        row = row.subspan(static_cast<std::size_t>(run));
    }
}

void draw_motifs(Easel& easel) {
    const Board& board = easel.scenario.board;
    const Painter& painter = easel.painter;
    for (const Cell cell : easel.tinter.area()) {
        if (board.terrain_at(cell)) {
            easel.draw_motif(cell, lit_by_height(easel.ground_at(cell), board.tiles.height(cell)));
        } else {
            easel.list.circle(painter.centre(cell), painter.sized(0.035F, 1, 3),
                              palette_of(painter.look().theme).void_mark);
        }
    }
}

} // namespace

void draw_terrain(Easel& easel) {
    if (easel.artwork) {
        draw_artwork(easel);
        return;
    }
    const CellTinter& tinter = easel.tinter;
    std::vector<Rgba> colors(tinter.columns().size());
    for (std::size_t row = 0; row < tinter.rows().size(); ++row) {
        const std::int32_t y = tinter.rows()[row];
        read_ground_colors(easel, y, colors);
        if (tinter.uses_image()) {
            tinter.set_row(row, colors);
        } else {
            fill_runs(easel.painter, {tinter.area().origin.x, y}, colors,
                      easel.terrain_colors().back());
        }
    }
    if (easel.fits_motifs()) {
        draw_motifs(easel);
    }
}

} // namespace rangelab::render
