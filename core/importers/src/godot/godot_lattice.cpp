#include "godot/godot_lattice.hpp"

#include <algorithm>
#include <cmath>

namespace rangelab::importers {

// Godot lays every such shape as bricks, each with a gable that reaches into the line before it.
// It works in single precision, whose rounding settles a point on a hex's slanted side.
Point GodotLattice::centre_under(Point pixels) const {
    if (stagger == Stagger::none) {
        return pixels;
    }
    const bool in_rows = stagger == Stagger::rows;
    const auto swapped = [&](Point point) { return in_rows ? point : Point{point.y, point.x}; };
    const auto single = [](double number) {
        return static_cast<float>(std::clamp(number, -1e9, 1e9));
    };
    const double pitch = diamond == Diamond::none ? line_share : 0.5;
    const Point tiles = swapped({pixels.x / tile.x, pixels.y / tile.y});
    const float along = single(tiles.x);
    const float lines = single(tiles.y) / single(pitch);
    const bool shifts_even = grid == Grid::hex_even_r || grid == Grid::hex_even_q;

    float line = std::floor(lines);
    const float indent = (std::fmod(line, 2.0F) != 0) != shifts_even ? 0.5F : 0;
    float middle = std::floor(along - indent) + indent + 0.5F;
    const float depth = lines - line;
    const float gable = 2 * (along - middle) * single(1 / pitch - 1);
    const bool is_behind = in_rows ? depth <= -gable : depth < -gable;
    const bool is_ahead = in_rows ? depth < gable : depth <= gable;
    if (is_behind || is_ahead) {
        middle += is_behind ? -0.5F : 0.5F;
        --line;
    }
    const Point centre = swapped({middle, line * pitch + 0.5});
    return {centre.x * tile.x, centre.y * tile.y};
}

} // namespace rangelab::importers
