#include <rangelab/edits/regions.hpp>
#include <rangelab/edits/shapes.hpp>

#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <set>

namespace rangelab::test {
namespace {

std::set<Cell> listed(const CellSet& cells) {
    std::set<Cell> all;
    for (const Cell cell : cells) {
        all.insert(cell);
    }
    return all;
}

std::vector<std::string> shape_picture(const CellSet& cells) {
    const CellRect box = cells.bounds();
    std::vector<std::string> rows;
    for (const Cell cell : box) {
        if (cell.x == box.origin.x) {
            rows.emplace_back();
        }
        rows.back() += cells.contains(cell) ? '#' : '.';
    }
    return rows;
}

std::set<Cell> naive_flood(const Board& board, Cell seed) {
    std::set<Cell> region{seed};
    for (std::vector<Cell> open{seed}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell next : neighbours(board.grid, cell)) {
            if (share_side(board.grid, cell, next) && board.bounds().contains(next) &&
                board.tiles.terrain(next) == board.tiles.terrain(seed) &&
                region.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return region;
}

} // namespace

TEST_CASE("cell sets combine as sets do") {
    Dice dice{1};
    const CellRect area{{-5, -3}, 12, 6};
    const auto random_set = [&] {
        const std::int32_t density = dice.between(0, 100);
        return cells_where(area, [&](Cell) { return dice.percent(density); });
    };
    for (int round = 0; round < 200; ++round) {
        const CellSet a = random_set();
        const CellSet b = random_set();
        const auto where = [&](auto test) { return cells_where(area, test); };
        CHECK(a.united(b) == where([&](Cell at) { return a.contains(at) || b.contains(at); }));
        CHECK(a.without(b) == where([&](Cell at) { return a.contains(at) && !b.contains(at); }));
        CHECK(a.intersection(b) ==
              where([&](Cell at) { return a.contains(at) && b.contains(at); }));
        CHECK(a.within({{-2, -9}, 4, 10}) == a.intersection(CellSet{CellRect{{-2, -9}, 4, 10}}));
        CHECK(a.size() == listed(a).size());
    }
}

TEST_CASE("a line is a shortest walk, and a stroke is the brush at each step of it") {
    Dice dice{2};
    for (const Grid grid : all_grids) {
        for (int round = 0; round < 40; ++round) {
            const Cell from = dice.cell_in({{-9, -9}, 20, 20});
            const Cell to = dice.cell_in({{-9, -9}, 20, 20});
            const edits::Brush brush{dice.between(1, 5), dice.percent(50)};
            const std::vector<Cell> line = edits::line_between(grid, from, to);
            REQUIRE(std::ssize(line) == grid_distance(grid, from, to) + 1);
            CHECK(line.back() == to);
            CellSet dabs = edits::footprint(grid, from, brush);
            for (std::size_t i = 1; i < line.size(); ++i) {
                CHECK(grid_distance(grid, line[i - 1], line[i]) == 1);
                dabs = dabs.united(edits::footprint(grid, line[i], brush));
            }
            CHECK(edits::stroke(grid, from, to, brush) == dabs);
        }
    }
}

TEST_CASE("hex brushes grow through triangles and hexagons on every row") {
    for (const Grid grid : std::span{all_grids}.subspan(2)) {
        for (const Cell centre : CellRect{{-1, -1}, 2, 2}) {
            CHECK(edits::footprint(grid, centre, {1}).size() == 1);
            CHECK(edits::footprint(grid, centre, {2}).size() == 3);
            CHECK(edits::footprint(grid, centre, {3}).size() == 7);
            CHECK(edits::footprint(grid, centre, {4}).size() == 12);
            CHECK(edits::footprint(grid, centre, {5}).size() == 19);
        }
    }
}

TEST_CASE("an ellipse fills its box, and its outline has no gap") {
    using Rows = std::vector<std::string>;
    CHECK(shape_picture(edits::ellipse(Grid::square4, {0, 0}, {2, 2})) ==
          Rows{".#.", "###", ".#."});
    CHECK(shape_picture(
              edits::outline(Grid::square8, edits::ellipse(Grid::square8, {6, 4}, {0, 0}))) ==
          Rows{"..###..", "###.###", "#.....#", "###.###", "..###.."});
    CHECK(edits::ellipse(Grid::square4, {0, 0}, {1, 19}).size() == 40);
    for (const Grid grid : all_grids) {
        const CellSet filled = edits::ellipse(grid, {-3, 1}, {9, 8});
        CHECK(filled.bounds() == CellRect::spanning({-3, 1}, {9, 8}));
        const CellSet inside = filled.without(edits::outline(grid, filled));
        CHECK(inside.size() > 20);
        for (const Cell cell : inside) {
            for (const Cell next : neighbours(grid, cell)) {
                CHECK(filled.contains(next));
            }
        }
    }
}

TEST_CASE("a flood agrees with a search from cell to cell") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Board board = random_scenario(seed, {.max_side = seed < 5 ? 90 : 12}).board;
        const Cell start = Dice{seed}.cell_in(board.bounds());
        CHECK(listed(edits::flood_region(board, start)) == naive_flood(board, start));
    }
    CHECK(edits::flood_region(sketch({"."}).board, {1, 0}).empty());
}

TEST_CASE("scatter takes its share, and the same cells each time") {
    const CellSet field{CellRect{{-50, -50}, 100, 100}};
    const edits::Symmetry none{edits::SymmetryKind::none, Grid::square4, field.bounds()};
    const CellSet some = edits::scattered(field, 25, 7, none);
    CHECK(some.size() > 2300);
    CHECK(some.size() < 2700);
    CHECK(edits::scattered(some, 25, 7, none) == some);
    CHECK(edits::scattered(field, 25, 8, none) != some);
}

} // namespace rangelab::test
