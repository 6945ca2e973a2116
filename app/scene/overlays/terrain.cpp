#include "scene/overlays/layers.hpp"

#include <cstring>

namespace rangelab::scene {
namespace {

/// Higher ground is lighter and lower ground darker, less so with each further level.
Rgba lit_by_height(Rgba color, Height height) {
    const auto levels = static_cast<float>(std::abs(height.level));
    return mix(color, height.level > 0 ? rgb(0xfffbe8) : ink::dark, 0.7F * levels / (levels + 5));
}

/// Reads a chunk's part of the row at a time.
void read_ground_colors(const Stage& stage, std::int32_t y, std::span<Rgba> row) {
    static constexpr std::array<Height, detail::ChunkedLayer<Height>::chunk_side> level_ground{};
    const detail::TileLayers& tiles = stage.scenario.board.tiles.detail_layers();
    const std::span<const Rgba> colors = stage.terrain_colors();
    const std::span<const std::int32_t> columns = stage.shader.columns();
    for (std::size_t next = 0; next < columns.size();) {
        const std::size_t begin = next;
        const std::int32_t first = columns[begin];
        const std::span<const TerrainIndex> terrains = tiles.terrain.run_from({first, y});
        const auto offset_of = [&](std::size_t column) {
            return static_cast<std::size_t>(columns[column] - first);
        };
        for (; next < columns.size() && offset_of(next) < terrains.size(); ++next) {
            row[next] = colors[std::min(position_of(terrains[offset_of(next)]), colors.size() - 1)];
        }
        const std::span<const Height> heights = tiles.height.run_from({first, y});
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

void draw_motifs(Stage& stage) {
    const Board& board = stage.scenario.board;
    const Painter& painter = stage.painter;
    for (const Cell cell : stage.shader.area()) {
        if (board.terrain_at(cell)) {
            stage.draw_motif(cell, lit_by_height(stage.ground_at(cell), board.tiles.height(cell)));
        } else {
            stage.list.circle(painter.centre(cell), painter.sized(0.035F, 1, 3),
                              palette_of(painter.look().theme).void_mark);
        }
    }
}

} // namespace

void draw_terrain(Stage& stage) {
    const Shader& shader = stage.shader;
    std::vector<Rgba> colors(shader.columns().size());
    for (std::size_t row = 0; row < shader.rows().size(); ++row) {
        const std::int32_t y = shader.rows()[row];
        read_ground_colors(stage, y, colors);
        if (shader.uses_image()) {
            shader.set_row(row, colors);
        } else {
            fill_runs(stage.painter, {shader.area().origin.x, y}, colors,
                      stage.terrain_colors().back());
        }
    }
    if (stage.fits_motifs()) {
        draw_motifs(stage);
    }
}

} // namespace rangelab::scene
