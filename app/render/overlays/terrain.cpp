#include "render/overlays/layers.hpp"

#include <cstring>

namespace rangelab::render {
namespace {

/// Reads a chunk's part of the row at a time. `colors` are the easel's terrain colours at dusk.
void read_ground_colors(const Easel& easel, std::span<const Rgba> colors, std::int32_t y,
                        std::span<Rgba> row) {
    static constexpr std::array<Height, Tiles::longest_run> level_ground{};
    const Tiles& tiles = easel.scenario.board.tiles;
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
            const std::size_t terrain = position_of(terrains[offset_of(column)]);
            if (height.level != 0 && terrain + 1 < colors.size()) {
                row[column] =
                    over(easel.dusk(), lit_by_height(easel.terrain_colors()[terrain], height));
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

} // namespace

void draw_terrain(Easel& easel) {
    if (easel.artwork) {
        draw_artwork(easel);
        return;
    }
    const CellTinter& tinter = easel.tinter;
    // Dimming the palette costs nothing, however much ground is out of range.
    std::vector<Rgba> dimmed{easel.terrain_colors().begin(), easel.terrain_colors().end()};
    for (Rgba& color : std::span{dimmed}.first(dimmed.size() - 1)) {
        color = over(easel.dusk(), color);
    }
    std::vector<Rgba> colors(tinter.columns().size());
    for (std::size_t row = 0; row < tinter.rows().size(); ++row) {
        const std::int32_t y = tinter.rows()[row];
        read_ground_colors(easel, dimmed, y, colors);
        if (tinter.uses_image()) {
            tinter.set_row(row, colors);
        } else {
            fill_runs(easel.painter, {tinter.area().origin.x, y}, colors,
                      easel.terrain_colors().back());
        }
    }
}

void draw_motifs(Easel& easel) {
    if (easel.artwork || !easel.fits_motifs()) {
        return;
    }
    const Painter& painter = easel.painter;
    for (const Cell cell : easel.tinter.area()) {
        if (easel.scenario.board.terrain_at(cell)) {
            easel.draw_motif(cell);
        } else {
            easel.list.circle(painter.centre(cell), painter.sized(0.035F, 1, 3),
                              palette_of(painter.look().theme).void_mark);
        }
    }
}

} // namespace rangelab::render
