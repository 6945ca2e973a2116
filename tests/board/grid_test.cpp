#include "support/printing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/board/detail/hex.hpp>

#include <map>
#include <set>

namespace rangelab::test {
namespace {

constexpr CellRect about_zero{{-3, -3}, 6, 6};

} // namespace

TEST_CASE("a rectangle is walked row by row, in the order that cells compare") {
    const CellRect rect = CellRect::spanning({0, -1}, {-1, 0});
    std::vector<Cell> walked;
    for (const Cell cell : rect) {
        CHECK(rect.index_of(cell) == walked.size());
        walked.push_back(cell);
    }
    CHECK(walked == std::vector<Cell>{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}});
    CHECK(std::ranges::is_sorted(walked));
    for (const CellRect empty : {CellRect{}, {{}, 3, 0}, {{}, 0, 3}, {{}, -1, -1}}) {
        CHECK(empty.area() == 0);
        CHECK(empty.begin() == empty.end());
    }
}

TEST_CASE("rectangles meet and unite") {
    const CellRect left{{-2, 0}, 3, 2};
    const CellRect right{{0, 1}, 4, 4};
    CHECK(left.intersection(right) == CellRect{{0, 1}, 1, 1});
    CHECK(left.intersection({{1, 0}, 2, 2}).empty());
    CHECK(left.intersection({}).empty());
    CHECK(left.united(right) == CellRect{{-2, 0}, 6, 5});
    CHECK(right.united({}) == right);
    CHECK(CellRect{}.united(right) == right);
    CHECK(left.grown(1) == CellRect{{-3, -1}, 5, 4});
}

TEST_CASE("every neighbour is distinct, and the paired direction leads back") {
    for (const Grid grid : all_grids) {
        const std::size_t count = is_hex(grid) ? 6 : grid == Grid::square4 ? 4 : 8;
        for (const Cell cell : about_zero) {
            const Neighbours around = neighbours(grid, cell);
            REQUIRE(std::set(around.begin(), around.end()).size() == count);
            for (std::size_t direction = 0; direction < count; ++direction) {
                REQUIRE(neighbours(grid, around[direction])[direction ^ 1U] == cell);
            }
        }
    }
}

TEST_CASE("grid distance is the number of steps on open ground") {
    for (const Grid grid : all_grids) {
        for (const Cell start : CellRect{{-1, -1}, 2, 2}) {
            std::map<Cell, std::int32_t> steps{{start, 0}};
            for (std::int32_t ring = 1; ring <= 5; ++ring) {
                for (const auto& inner : std::map{steps}) {
                    for (const Cell next : neighbours(grid, inner.first)) {
                        steps.emplace(next, ring);
                    }
                }
            }
            for (const auto& entry : steps) {
                REQUIRE(grid_distance(grid, start, entry.first) == entry.second);
                REQUIRE(grid_distance(grid, entry.first, start) == entry.second);
            }
        }
    }
}

TEST_CASE("neighbours share a side unless they are diagonal") {
    CHECK(share_side(Grid::square8, {0, 0}, {0, -1}));
    CHECK_FALSE(share_side(Grid::square8, {0, 0}, {1, 1}));
    CHECK_FALSE(share_side(Grid::square4, {0, 0}, {0, 0}));
    CHECK(share_side(Grid::hex_odd_r, {0, -1}, {1, 0}));
    CHECK_FALSE(share_side(Grid::hex_even_r, {0, -1}, {1, 0}));
}

TEST_CASE("axial coordinates convert back to the same cell") {
    for (const Grid grid : all_grids) {
        for (const Cell cell : is_hex(grid) ? about_zero : CellRect{}) {
            REQUIRE(detail::from_axial(grid, detail::to_axial(grid, cell)) == cell);
        }
    }
}

} // namespace rangelab::test
