#include "support/cell_geometry.hpp"

#include <rangelab/board/detail/hex.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <cmath>

namespace rangelab::importers {

Point centre_of(Grid grid, Cell cell) {
    Point centre{cell.x + 0.5, cell.y + 0.5};
    if (is_hex(grid)) {
        const bool rows = detail::shifts_rows(grid);
        const bool shifts_odd = grid == Grid::hex_odd_r || grid == Grid::hex_odd_q;
        if (((rows ? cell.y : cell.x) % 2 != 0) == shifts_odd) {
            (rows ? centre.x : centre.y) += 0.5;
        }
    }
    return centre;
}

Cell cell_at(Grid grid, Point point) {
    const auto whole = [](double coordinate) {
        constexpr double far = 2.0 * limits::coordinate;
        return static_cast<std::int32_t>(
            std::isnan(coordinate) ? far : std::clamp(std::floor(coordinate), -far, far));
    };
    Cell nearest{whole(point.x), whole(point.y)};
    if (is_hex(grid)) {
        const auto distance_to = [&](Cell cell) {
            constexpr double line_spacing = 0.866;
            const Point centre = centre_of(grid, cell);
            return detail::shifts_rows(grid)
                       ? std::hypot(centre.x - point.x, (centre.y - point.y) * line_spacing)
                       : std::hypot((centre.x - point.x) * line_spacing, centre.y - point.y);
        };
        for (const Cell cell : neighbours(grid, nearest)) {
            nearest = distance_to(cell) < distance_to(nearest) ? cell : nearest;
        }
    }
    return nearest;
}

bool is_inside(std::span<const Point> outline, Point point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point a = outline[i];
        const Point b = outline[(i + 1) % outline.size()];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace rangelab::importers
