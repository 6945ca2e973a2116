#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

void draw_square_lines(const Easel& easel, Rgba color, float width) {
    const Painter& painter = easel.painter;
    const CellRect area = easel.tinter.area();
    const Point min = painter.corner(area.origin, 0);
    const Point max = painter.corner(area.last(), 2);
    for (std::int32_t x = area.origin.x + 1; x <= area.last().x; ++x) {
        const float left = painter.corner({x, area.origin.y}, 0).x;
        easel.list.polyline({{left + width / 2, min.y}, {left + width / 2, max.y}}, color, width);
    }
    for (std::int32_t y = area.origin.y + 1; y <= area.last().y; ++y) {
        const float top = painter.corner({area.origin.x, y}, 0).y;
        easel.list.polyline({{min.x, top + width / 2}, {max.x, top + width / 2}}, color, width);
    }
}

/// Each hex draws three of its sides, and its neighbours draw the rest.
void draw_hex_lines(const Easel& easel, Rgba color, float width) {
    const Painter& painter = easel.painter;
    for (const Cell cell : easel.tinter.area()) {
        if (easel.scenario.board.terrain_at(cell)) {
            easel.list.polyline({painter.corner(cell, 0), painter.corner(cell, 1),
                                 painter.corner(cell, 2), painter.corner(cell, 3)},
                                color, width);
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
    if (is_hex(painter.grid())) {
        draw_hex_lines(easel, color, width * 1.3F);
    } else {
        draw_square_lines(easel, color, width);
    }
}

} // namespace rangelab::render
