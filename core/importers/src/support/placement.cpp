#include "support/placement.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <cmath>
#include <span>
#include <utility>

namespace rangelab::importers {
namespace {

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

/// Moves every tile as far as from 0,0 to `target`.
void move_tiles(SourceLayer& layer, Cell target) {
    const Grid grid = layer.grid;
    const auto moved = [&](Cell cell) {
        if (!is_hex(grid)) {
            return Cell{cell.x + target.x, cell.y + target.y};
        }
        const detail::Axial from = detail::to_axial(grid, cell);
        const detail::Axial by = detail::to_axial(grid, target);
        return detail::from_axial(grid, {from.q + by.q, from.r + by.r});
    };
    for (const TileRun& run : std::exchange(layer.runs, {})) {
        for (const Cell cell : CellRect{run.first, run.length, 1}) {
            place_tile(layer, moved(cell), run.kind);
        }
    }
}

} // namespace

bool line_up(SourceLayer& layer, Point first_centre, SourceBuilder& builder) {
    const auto gap_to = [&](Cell cell) {
        const Point centre = detail::centre_of(layer.grid, cell);
        return std::max(std::abs(first_centre.x - centre.x), std::abs(first_centre.y - centre.y));
    };
    const Cell target = detail::cell_holding(layer.grid, first_centre);
    const std::string name = detail::in_quotes(layer.name);
    if (gap_to(target) < 0.01 && gap_to({0, 0}) <= limits::coordinate) {
        if (target != Cell{0, 0}) {
            move_tiles(layer, target);
            builder.warn(fmt::format("the layer {} lies {} cells from the main layer, and its "
                                     "tiles are moved by as much",
                                     name, to_string(target)));
        }
        return true;
    }
    const bool is_near = gap_to({0, 0}) <= 1;
    if (is_near) {
        builder.warn(fmt::format(
            "the layer {} is drawn a little off the grid; its tiles keep their own cells", name));
    }
    return is_near;
}

std::vector<Cell> CellFinder::covered_by(const SourceObject& object, Grid grid) {
    if (object.shape == ObjectShape::line) {
        return along(object.outline, grid);
    }
    CellRect around;
    for (const Point corner : object.outline) {
        around = around.united(CellRect{detail::cell_holding(grid, corner), 1, 1}.grown(1));
    }
    around = around.intersection(bounds_);
    charge(static_cast<double>(around.area()) * static_cast<double>(object.outline.size()));
    std::vector<Cell> cells;
    for (const Cell cell : around) {
        if (is_inside(object.outline, detail::centre_of(grid, cell))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> CellFinder::along(const std::vector<Point>& line, Grid grid) {
    constexpr double samples_a_cell = 8;
    std::set<Cell> cells;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point from = line[i - 1];
        const Point span{line[i].x - from.x, line[i].y - from.y};
        const double length = 1 + std::floor(std::hypot(span.x, span.y) * samples_a_cell);
        charge(length * samples_a_cell);
        // Between the ends, so that a line that stops on a border does not take the next cell.
        for (std::int64_t sample = 0; sample < static_cast<std::int64_t>(length); ++sample) {
            const double share = (static_cast<double>(sample) + 0.5) / length;
            const Cell cell =
                detail::cell_holding(grid, {from.x + span.x * share, from.y + span.y * share});
            if (bounds_.contains(cell)) {
                cells.insert(cell);
            }
        }
    }
    return {cells.begin(), cells.end()};
}

void CellFinder::charge(double work) {
    constexpr double most_work = 200'000'000;
    work_ += work;
    if (std::isnan(work_) || work_ > most_work) {
        throw Error{fmt::format("the objects call for more than {} tests of a cell against an "
                                "outline; leave some of their layers or kinds out",
                                most_work)};
    }
}

} // namespace rangelab::importers
