#include <rangelab/edits/shapes.hpp>

#include <rangelab/edits/isometry.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rangelab::edits {
namespace {

/// A cell's centre in half cells, with the stagger of a hex grid worked in.
struct HalfCells {
    double x = 0;
    double y = 0;
};

HalfCells in_half_cells(Grid grid, Cell cell) {
    const detail::Axial point = to_lattice(grid, cell);
    const bool rows = detail::shifts_rows(grid);
    const bool columns = is_hex(grid) && !rows;
    return {2.0 * point.q + (rows ? point.r : 0), 2.0 * point.r + (columns ? point.q : 0)};
}

CellSet hex_footprint(Grid grid, Cell centre, std::int32_t size) {
    // An even size has a corner for its middle, where three cells meet.
    std::vector<Cell> core{centre};
    if (size % 2 == 0) {
        const detail::Axial hex = detail::to_axial(grid, centre);
        core.push_back(detail::from_axial(grid, {hex.q + 1, hex.r}));
        core.push_back(detail::from_axial(grid, {hex.q, hex.r + 1}));
    }
    return cells_where(CellRect{centre, 1, 1}.grown(size / 2), [&](Cell cell) {
        return std::any_of(core.begin(), core.end(), [&](Cell middle) {
            return grid_distance(grid, middle, cell) <= (size - 1) / 2;
        });
    });
}

/// Each run without its two ends, moved down by `rows`.
CellSet trimmed_and_lowered(const CellSet& shape, std::int32_t rows) {
    std::vector<CellRun> runs;
    for (const CellRun run : shape.runs()) {
        runs.push_back({{run.first.x + 1, run.first.y + rows}, run.length - 2});
    }
    return CellSet{std::move(runs)};
}

} // namespace

CellSet footprint(Grid grid, Cell centre, Brush brush) {
    if (is_hex(grid)) {
        return hex_footprint(grid, centre, brush.size);
    }
    const std::int32_t reach = (brush.size - 1) / 2;
    const CellRect box{{centre.x - reach, centre.y - reach}, brush.size, brush.size};
    return brush.round ? ellipse(grid, box.origin, box.last()) : CellSet{box};
}

std::vector<Cell> line_between(Grid grid, Cell from, Cell to) {
    const detail::Axial start = to_lattice(grid, from);
    const detail::Axial end = to_lattice(grid, to);
    const auto straying = [&](Cell cell) {
        const detail::Axial point = to_lattice(grid, cell);
        return std::abs(std::int64_t{point.q - start.q} * (end.r - start.r) -
                        std::int64_t{point.r - start.r} * (end.q - start.q));
    };
    std::vector<Cell> line{from};
    for (std::int32_t left = grid_distance(grid, from, to); left > 0; --left) {
        Cell best;
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        for (const Cell next : neighbours(grid, line.back())) {
            if (grid_distance(grid, next, to) < left && straying(next) < least) {
                best = next;
                least = straying(next);
            }
        }
        line.push_back(best);
    }
    return line;
}

CellSet stroke(Grid grid, Cell from, Cell to, Brush brush) {
    const CellSet tip = footprint(grid, from, brush);
    std::vector<CellRun> runs;
    for (const Cell cell : line_between(grid, from, to)) {
        const CellSet dab = Isometry{grid}.taking(from, cell)(tip);
        runs.insert(runs.end(), dab.runs().begin(), dab.runs().end());
    }
    return CellSet{std::move(runs)};
}

CellSet ellipse(Grid grid, Cell corner, Cell opposite) {
    const HalfCells a = in_half_cells(grid, corner);
    const HalfCells b = in_half_cells(grid, opposite);
    // A little short of the box's rim, or a circle three cells across would be a square.
    constexpr double rim = 0.8;
    const HalfCells radius{std::abs(a.x - b.x) / 2 + rim, std::abs(a.y - b.y) / 2 + rim};
    return cells_where(CellRect::spanning(corner, opposite), [&](Cell cell) {
        const HalfCells centre = in_half_cells(grid, cell);
        const double x = std::abs(centre.x - (a.x + b.x) / 2);
        const double y = std::abs(centre.y - (a.y + b.y) / 2);
        // The two axes are always in, so that a thin ellipse still reaches its ends.
        return x <= 1 || y <= 1 ||
               x * x / (radius.x * radius.x) + y * y / (radius.y * radius.y) <= 1;
    });
}

CellSet outline(Grid grid, const CellSet& shape) {
    CellSet rim = shape.without(trimmed_and_lowered(shape, 0)
                                    .intersection(trimmed_and_lowered(shape, -1))
                                    .intersection(trimmed_and_lowered(shape, 1)));
    if (!is_hex(grid)) {
        return rim;
    }
    return cells_where(rim, [&](Cell cell) {
        const Neighbours around = neighbours(grid, cell);
        return !std::all_of(around.begin(), around.end(),
                            [&](Cell next) { return shape.contains(next); });
    });
}

} // namespace rangelab::edits
