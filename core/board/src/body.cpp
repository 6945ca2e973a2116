#include <rangelab/board/body.hpp>

namespace rangelab {

std::int32_t Body::distance_to(Cell cell) const {
    return distance_to(Body{grid, cell});
}

std::int32_t Body::distance_to(const Body& other) const {
    if (is_hex(grid)) {
        return std::max(0, grid_distance(grid, at, other.at) - (size - 1) - (other.size - 1));
    }
    const auto gap = [&](std::int32_t own, std::int32_t theirs) {
        return std::max({0, theirs - (own + size - 1), own - (theirs + other.size - 1)});
    };
    return grid_distance(grid, {}, {gap(at.x, other.at.x), gap(at.y, other.at.y)});
}

std::vector<Cell> Body::cells() const {
    std::vector<Cell> parts;
    for (const Cell cell : bounds()) {
        if (covers(cell)) {
            parts.push_back(cell);
        }
    }
    return parts;
}

} // namespace rangelab
