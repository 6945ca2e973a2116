#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

/// A line along the brink, and a shadow on the lower cell that deepens with the drop.
void draw_cliff(const Painter& painter, Side side, int drop) {
    const Projection& projection = painter.camera().projection;
    if (projection.lift(side.from) != projection.lift(side.to)) {
        return; // The artwork shows it.
    }
    const auto [start, end] = painter.ends(side);
    const Point below = painter.centre(side.to);
    const auto steepness = static_cast<float>(std::min(drop, 4));
    const float depth = 0.1F + 0.09F * steepness;
    painter.list().polygon({start, end, between(end, below, depth), between(start, below, depth)},
                           ink::dark.faded(0.12F + 0.04F * steepness));
    const float width = painter.sized(0.012F + 0.018F * steepness, 1, 8) / painter.look().scale;
    painter.side(side, drop > 1 ? rgb(0x35302c) : rgb(0x6a6558), width);
}

} // namespace

void draw_heights(Easel& easel) {
    if (easel.tinter.uses_image()) {
        return;
    }
    const Board& board = easel.scenario.board;
    const bool numbered = easel.view.shows(Overlay::heights) && easel.fits_figures();
    for (const Cell cell : easel.tinter.area()) {
        const int level = board.tiles.height(cell).level;
        if (numbered && board.terrain_at(cell)) {
            easel.figure(cell, Spot::bottom_left, std::to_string(level));
        }
        // Every slope has an end that is not at level 0, so flat maps cost one read a cell.
        if (level == 0 || !board.terrain_at(cell)) {
            continue;
        }
        for (std::size_t side = 0; side < corner_offsets(board.grid).size(); ++side) {
            const Cell other = cell_across(board.grid, cell, side);
            const int other_level = board.tiles.height(other).level;
            if (!board.terrain_at(other)) {
                continue;
            }
            if (other_level < level) {
                draw_cliff(easel.painter, {cell, other}, level - other_level);
            } else if (other_level == 0) {
                draw_cliff(easel.painter, {other, cell}, -level);
            }
        }
    }
}

} // namespace rangelab::render
