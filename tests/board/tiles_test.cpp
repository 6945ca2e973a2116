#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab::test {
namespace {

/// Several chunks each way, with part-filled ones at the rim.
constexpr CellRect ragged_bounds{{-70, -3}, 150, 70};

} // namespace

TEST_CASE("outside the bounds there is void at level 0, and nothing can be written") {
    Tiles tiles{{{-1, -1}, 2, 2}, terrain_index(3)};
    CHECK(tiles.terrain({-1, 0}) == terrain_index(3));
    CHECK(tiles.terrain({1, 0}) == TerrainIndex::none);
    CHECK(tiles.height({0, -2}) == Height{});
    CHECK_THROWS_AS(tiles.set_terrain({1, 0}, terrain_index(0)), Error);
    CHECK_THROWS_AS(tiles.set_height({0, 1}, Height{1}), Error);
    CHECK_THROWS_AS(tiles.set_terrain_row({0, 0}, std::vector(2, terrain_index(0))), Error);
    CHECK(tiles == Tiles{tiles.bounds(), terrain_index(3)});
}

TEST_CASE("a board is refused if it is empty or past the limits") {
    const auto make = [](CellRect bounds) { return Tiles{bounds, terrain_index(0)}; };
    CHECK_NOTHROW(make({{-limits::coordinate, limits::coordinate}, 4096, 4096}));
    CHECK_THROWS_AS(make({{}, 0, 5}), Error);
    CHECK_THROWS_AS(make({{}, 1, 4097}), Error);
    CHECK_THROWS_AS(make({{limits::coordinate + 1, 0}, 1, 1}), Error);
}

TEST_CASE("random writes match a plain array, and never show in an earlier copy") {
    Dice dice{2};
    Tiles tiles{ragged_bounds, terrain_index(0)};
    std::vector expected(ragged_bounds.area(), terrain_index(0));
    std::vector<std::pair<Tiles, std::vector<TerrainIndex>>> copies;
    for (int round = 1; round <= 300; ++round) {
        const Cell first = dice.cell_in(ragged_bounds);
        std::vector<TerrainIndex> row(1);
        if (dice.percent(50)) {
            row.resize(
                static_cast<std::size_t>(dice.between(1, ragged_bounds.last().x - first.x + 1)));
        }
        std::ranges::generate(row, [&] { return terrain_index(dice.below(5)); });
        if (row.size() == 1) {
            tiles.set_terrain(first, row.front());
        } else {
            tiles.set_terrain_row(first, row);
        }
        std::ranges::copy(row, &expected[ragged_bounds.index_of(first)]);
        if (round % 60 == 0) {
            copies.emplace_back(tiles, expected);
        }
    }
    for (const auto& copy : copies) {
        std::vector<TerrainIndex> found;
        for (const Cell cell : ragged_bounds) {
            found.push_back(copy.first.terrain(cell));
        }
        CHECK(found == copy.second);
    }
}

TEST_CASE("tiles are equal by what they hold, not by how they came to") {
    const CellRect bounds{{}, 3, 1};
    Tiles painted{bounds, terrain_index(0)};
    painted.set_terrain_row({}, std::vector(3, terrain_index(1)));
    CHECK(painted == Tiles{bounds, terrain_index(1)});
    CHECK(painted != Tiles{{{1, 0}, 3, 1}, terrain_index(1)});
    painted.set_height_row({1, 0}, std::vector{Height{0}, Height{-2}});
    CHECK(painted.height({2, 0}) == Height{-2});
    CHECK(painted != Tiles{bounds, terrain_index(1)});
}

TEST_CASE("the regions changed since a copy hold the edit and little else") {
    const Tiles before{ragged_bounds, terrain_index(0)};
    Tiles after = before;
    const auto changed = [&] { return after.terrain_changes_since(before); };
    after.set_terrain(ragged_bounds.last(), terrain_index(0));
    CHECK(changed().empty());
    after.set_terrain(ragged_bounds.last(), terrain_index(1));
    CHECK(changed() == std::vector<CellRect>{{{58, 61}, 22, 6}});
}

TEST_CASE("an index past the terrain table is void") {
    Board board = sketch({"f. "}).board;
    board.tiles.set_terrain({1, 0}, terrain_index(board.terrains.size()));
    CHECK(board.terrain_at({0, 0})->id == TerrainId{"forest"});
    for (const Cell cell : {Cell{1, 0}, {2, 0}, {3, 0}}) {
        CHECK(board.terrain_at(cell) == nullptr);
    }
}

} // namespace rangelab::test
