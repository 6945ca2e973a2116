#include "scene/overlays/layers.hpp"

namespace rangelab::scene {
namespace {

/// Higher ground is lighter and lower ground darker, less so with each further level.
Rgba lit_by_height(Rgba color, Height height) {
    const auto levels = static_cast<float>(std::abs(height.level));
    return mix(color, height.level > 0 ? rgb(0xfffbe8) : ink::dark, 0.7F * levels / (levels + 5));
}

/// Calls `visit(column, value)` for the sampled columns of one row, a chunk at a time.
template <class T, class Visit>
void sample_row(const detail::ChunkedLayer<T>& layer, std::span<const std::int32_t> columns,
                std::int32_t y, Visit visit) {
    for (std::size_t column = 0; column < columns.size();) {
        const std::int32_t first = columns[column];
        const std::span<const T> run = layer.run_from({first, y});
        const std::int32_t end = first + static_cast<std::int32_t>(run.size());
        for (; column < columns.size() && columns[column] < end; ++column) {
            visit(column, run[static_cast<std::size_t>(columns[column] - first)]);
        }
    }
}

void read_ground_colors(const Stage& stage, std::int32_t y, std::span<Rgba> row) {
    const detail::TileLayers& tiles = stage.scenario.board.tiles.detail_layers();
    const std::span<const Rgba> colors = stage.terrain_colors();
    sample_row(tiles.terrain, stage.shader.columns(), y,
               [=](std::size_t column, TerrainIndex index) {
                   row[column] = colors[std::min(position_of(index), colors.size() - 1)];
               });
    sample_row(tiles.height, stage.shader.columns(), y, [=](std::size_t column, Height height) {
        if (height.level != 0 && row[column] != colors.back()) {
            row[column] = lit_by_height(row[column], height);
        }
    });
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
