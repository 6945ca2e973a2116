#include "render/layout.hpp"

#include <rangelab/board/detail/cell_geometry.hpp>

#include <array>
#include <numbers>

namespace rangelab::render {
namespace {

constexpr double hex_radius = std::numbers::inv_sqrt3; ///< From the centre to a corner.

constexpr std::array<WorldPoint, 4> square_corners{
    {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
constexpr std::array<Cell, 4> square_sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr std::array<WorldPoint, 6> pointy_corners{{{0, -hex_radius},
                                                    {0.5, -hex_radius / 2},
                                                    {0.5, hex_radius / 2},
                                                    {0, hex_radius},
                                                    {-0.5, hex_radius / 2},
                                                    {-0.5, -hex_radius / 2}}};
constexpr std::array<WorldPoint, 6> flat_corners{{{hex_radius / 2, -0.5},
                                                  {hex_radius, 0},
                                                  {hex_radius / 2, 0.5},
                                                  {-hex_radius / 2, 0.5},
                                                  {-hex_radius, 0},
                                                  {-hex_radius / 2, -0.5}}};
/// Both lists of corners start where this one order of neighbours fits them.
constexpr std::array<detail::Axial, 6> hex_sides{
    {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};

double squared_distance(WorldPoint a, WorldPoint b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

Cell nearest_cell_across(Grid grid, Cell cell, WorldPoint point) {
    Cell nearest = cell_across(grid, cell, 0);
    for (std::size_t side = 1; side < corner_offsets(grid).size(); ++side) {
        const Cell other = cell_across(grid, cell, side);
        if (squared_distance(cell_centre(grid, other), point) <
            squared_distance(cell_centre(grid, nearest), point)) {
            nearest = other;
        }
    }
    return nearest;
}

} // namespace

WorldPoint cell_pitch(Grid grid) {
    const detail::GridPoint pitch = detail::pitch_of(grid);
    return {pitch.x, pitch.y};
}

WorldPoint cell_centre(Grid grid, Cell cell) {
    const WorldPoint pitch = cell_pitch(grid);
    const detail::GridPoint centre = detail::centre_of(grid, cell);
    return {centre.x * pitch.x, centre.y * pitch.y};
}

Cell cell_at(Grid grid, WorldPoint point) {
    const WorldPoint pitch = cell_pitch(grid);
    return detail::cell_holding(grid, {point.x / pitch.x, point.y / pitch.y});
}

std::span<const WorldPoint> corner_offsets(Grid grid) {
    if (!is_hex(grid)) {
        return square_corners;
    }
    return detail::shifts_rows(grid) ? pointy_corners : flat_corners;
}

Cell cell_across(Grid grid, Cell cell, std::size_t side) {
    if (!is_hex(grid)) {
        return {cell.x + square_sides[side].x, cell.y + square_sides[side].y};
    }
    const detail::Axial hex = detail::to_axial(grid, cell);
    return detail::from_axial(grid, {hex.q + hex_sides[side].q, hex.r + hex_sides[side].r});
}

WorldSegment segment_of(Grid grid, Side side) {
    const std::span<const WorldPoint> corners = corner_offsets(grid);
    std::size_t index = 0;
    while (index + 1 < corners.size() && cell_across(grid, side.from, index) != side.to) {
        ++index;
    }
    const WorldPoint centre = cell_centre(grid, side.from);
    const WorldPoint start = corners[index];
    const WorldPoint end = corners[(index + 1) % corners.size()];
    return {{centre.x + start.x, centre.y + start.y}, {centre.x + end.x, centre.y + end.y}};
}

Side nearest_side(Grid grid, WorldPoint point) {
    const Cell cell = cell_at(grid, point);
    return {cell, nearest_cell_across(grid, cell, point)};
}

WorldBox extent_of(Grid grid, CellRect cells) {
    const WorldPoint first = cell_centre(grid, cells.origin);
    WorldBox box{first, first};
    // Shifts alternate, so two lines at each corner hold every extreme.
    const Cell last = cells.last();
    for (const Cell corner : {cells.origin, Cell{last.x - 1, last.y - 1}}) {
        for (const Cell cell : cells.intersection({corner, 2, 2})) {
            const WorldPoint centre = cell_centre(grid, cell);
            for (const WorldPoint offset : corner_offsets(grid)) {
                box = box.including({centre.x + offset.x, centre.y + offset.y});
            }
        }
    }
    return box;
}

CellRect cells_touching(Grid grid, WorldBox box) {
    return CellRect::spanning(cell_at(grid, box.min), cell_at(grid, box.max))
        .grown(is_hex(grid) ? 1 : 0);
}

} // namespace rangelab::render
