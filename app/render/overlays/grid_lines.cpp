#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

void draw_square_lines(const Easel& easel, Rgba color, float width) {
    const Painter& painter = easel.painter;
    const CellRect area = easel.tinter.area();
    // From the corner of one cell to that of another, over whole pixels.
    const auto draw_line = [&](Cell from, Cell to, Point shift) {
        easel.list.polyline({painter.corner(from, 0) + shift, painter.corner(to, 0) + shift}, color,
                            width);
    };
    const Cell end{area.last().x + 1, area.last().y + 1};
    for (std::int32_t x = area.origin.x + 1; x < end.x; ++x) {
        draw_line({x, area.origin.y}, {x, end.y}, {width / 2, 0});
    }
    for (std::int32_t y = area.origin.y + 1; y < end.y; ++y) {
        draw_line({area.origin.x, y}, {end.x, y}, {0, width / 2});
    }
}

/// Each cell draws half of its sides, and its neighbours draw the rest.
void draw_cell_lines(const Easel& easel, Rgba color, float width) {
    const Painter& painter = easel.painter;
    std::vector<Point> line(corner_offsets(painter.grid()).size() / 2 + 1);
    for (const Cell cell : easel.tinter.area()) {
        if (easel.scenario.board.terrain_at(cell)) {
            for (std::size_t corner = 0; corner < line.size(); ++corner) {
                line[corner] = painter.corner(cell, corner);
            }
            easel.list.polyline(line, color, width);
        }
    }
}

} // namespace

void draw_grid_lines(Easel& easel) {
    const Painter& painter = easel.painter;
    if (!easel.view.grid_lines || !painter.cells_reach(12) || easel.tinter.area().empty()) {
        return;
    }
    const Rgba color = ink::dark.faded(painter.cells_reach(20) ? 0.13F : 0.08F);
    const float width = std::max(1.0F, std::floor(painter.scaled(1)));
    if (is_hex(painter.grid()) || painter.camera().projection.relief) {
        draw_cell_lines(easel, color, width * 1.3F);
    } else {
        draw_square_lines(easel, color, width);
    }
}

} // namespace rangelab::render
