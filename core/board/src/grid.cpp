#include <rangelab/board/grid.hpp>

#include <rangelab/board/detail/hex.hpp>

#include <cstdlib>

namespace rangelab {

Neighbours neighbours(Grid grid, Cell cell) {
    Neighbours result;
    if (is_hex(grid)) {
        constexpr std::array<detail::Axial, 6> directions{
            {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, 1}}};
        const detail::Axial centre = detail::to_axial(grid, cell);
        for (const auto [q, r] : directions) {
            result.push_back(detail::from_axial(grid, {centre.q + q, centre.r + r}));
        }
        return result;
    }
    constexpr std::array<Cell, 8> offsets{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
    const std::size_t count = grid == Grid::square4 ? 4 : 8;
    for (std::size_t i = 0; i < count; ++i) {
        result.push_back({cell.x + offsets[i].x, cell.y + offsets[i].y});
    }
    return result;
}

std::int32_t grid_distance(Grid grid, Cell a, Cell b) {
    if (is_hex(grid)) {
        const detail::Axial from = detail::to_axial(grid, a);
        const detail::Axial to = detail::to_axial(grid, b);
        const std::int32_t q = to.q - from.q;
        const std::int32_t r = to.r - from.r;
        return std::max({std::abs(q), std::abs(r), std::abs(q + r)});
    }
    const std::int32_t across = std::abs(a.x - b.x);
    const std::int32_t down = std::abs(a.y - b.y);
    return grid == Grid::square4 ? across + down : std::max(across, down);
}

bool share_side(Grid grid, Cell a, Cell b) {
    return grid_distance(grid == Grid::square8 ? Grid::square4 : grid, a, b) == 1;
}

} // namespace rangelab
