#include "render/camera.hpp"
#include "render/cell_mask.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <set>

namespace rangelab::test {

using namespace render;

TEST_CASE("layout: every point of a cell leads back to it, and its sides to its neighbours") {
    for (const Grid grid : all_grids) {
        for (const Cell origin : {Cell{-2, -2}, Cell{999'999, -1'000'000}}) {
            for (const Cell cell : CellRect{origin, 4, 4}) {
                CAPTURE(grid);
                CAPTURE(cell);
                const WorldPoint centre = cell_centre(grid, cell);
                for (std::size_t side = 0; side < corner_offsets(grid).size(); ++side) {
                    const Cell other = cell_across(grid, cell, side);
                    REQUIRE(share_side(grid, cell, other));
                    const WorldSegment border = segment_of(grid, {cell, other});
                    const WorldPoint middle = between(border.start, border.end, 0.5);
                    CHECK(cell_at(grid, between(centre, border.start, 0.99)) == cell);
                    CHECK(cell_at(grid, between(centre, middle, 1.01)) == other);
                    CHECK(nearest_side(grid, between(centre, middle, 0.5)) == Side{cell, other});
                }
            }
        }
    }
}

TEST_CASE("layout: odd rows sit to the right and odd columns lower, negative ones too") {
    CHECK(cell_centre(Grid::hex_odd_r, {0, -1}).x == cell_centre(Grid::hex_odd_r, {0, 0}).x + 0.5);
    CHECK(cell_centre(Grid::hex_even_r, {0, 1}).x == cell_centre(Grid::hex_even_r, {0, 0}).x - 0.5);
    CHECK(cell_centre(Grid::hex_odd_q, {-1, 0}).y == cell_centre(Grid::hex_odd_q, {0, 0}).y + 0.5);
    CHECK(cell_centre(Grid::hex_even_q, {1, 0}).y == cell_centre(Grid::hex_even_q, {0, 0}).y - 0.5);
}

TEST_CASE("camera: fitting shows every corner, and touches the margin") {
    for (const Grid grid : all_grids) {
        for (const CellRect cells : {CellRect{{-3, 1}, 7, 4}, CellRect{{1'000'000, 5}, 1, 9},
                                     CellRect{{2, 2}, 6, 1}, CellRect{{1, 1}, 2, 2}}) {
            Camera camera{.viewport = {640, 480}};
            camera.fit(grid, cells, 20);
            float least_gap = 1000;
            for (const Cell cell : cells) {
                CHECK(camera.visible_cells(grid).contains(cell));
                const WorldPoint centre = cell_centre(grid, cell);
                for (const WorldPoint offset : corner_offsets(grid)) {
                    const Point at = camera.to_pixel({centre.x + offset.x, centre.y + offset.y});
                    least_gap = std::min({least_gap, at.x, at.y, 640 - at.x, 480 - at.y});
                }
            }
            CHECK(least_gap == doctest::Approx(20).epsilon(1e-3));
        }
    }
}

TEST_CASE("camera: zooming keeps the point under the cursor, far from 0,0 and at the limits") {
    Camera camera{{1'000'000.3, -999'999.7}, 48, {800, 600}};
    const Point cursor{113, 457};
    const WorldPoint held = camera.to_world(cursor);
    for (const double factor : {1.1, 1e6, 1e-12, 37.0}) {
        camera.zoom_at(cursor, factor);
        CHECK(length(camera.to_pixel(held) - cursor) < 0.01F);
        CHECK(std::clamp(camera.zoom, Camera::min_zoom, Camera::max_zoom) == camera.zoom);
    }
    camera.pan({10, -5});
    CHECK(length(camera.to_pixel(held) - Point{123, 452}) < 0.01F);
}

TEST_CASE("rims: each side between a set and the rest is traced once, end to end") {
    Dice dice{7};
    for (const Grid grid : all_grids) {
        CellMask cells{{{-4, -3}, 9, 8}};
        for (const Cell cell : cells.area()) {
            if (dice.percent(60)) {
                cells.insert(cell);
            }
        }
        std::multiset<std::pair<Cell, Cell>> expected;
        for (const Cell cell : cells.area()) {
            for (const Cell other : neighbours(grid, cell)) {
                if (cells.contains(cell) && !cells.contains(other) &&
                    share_side(grid, cell, other)) {
                    expected.emplace(cell, other);
                }
            }
        }
        std::multiset<std::pair<Cell, Cell>> traced;
        for (const std::vector<RimSide>& rim : rims_of(grid, cells)) {
            const auto side_of = [&](RimSide at) {
                return Side{at.cell, cell_across(grid, at.cell, at.side)};
            };
            WorldPoint pen = segment_of(grid, side_of(rim.back())).end;
            for (const RimSide at : rim) {
                const WorldSegment segment = segment_of(grid, side_of(at));
                CHECK(std::hypot(segment.start.x - pen.x, segment.start.y - pen.y) < 1e-9);
                pen = segment.end;
                traced.emplace(at.cell, side_of(at).to);
            }
        }
        CHECK(traced == expected);
    }
}

} // namespace rangelab::test
