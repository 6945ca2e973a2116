#include <rangelab/edits/generator.hpp>
#include <rangelab/edits/regions.hpp>
#include <rangelab/edits/symmetry.hpp>

#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

using edits::Symmetry;
using edits::SymmetryKind;

constexpr std::array every_symmetry{SymmetryKind::left_right, SymmetryKind::top_bottom,
                                    SymmetryKind::both_mirrors, SymmetryKind::half_turn,
                                    SymmetryKind::pinwheel};

void check_exact_symmetry(const Symmetry& symmetry, Grid grid, CellRect bounds, Dice& dice) {
    const Cell a = dice.cell_in(bounds);
    const Cell b = dice.cell_in(bounds);
    const CellSet some = cells_where(bounds, [&](Cell) { return dice.percent(40); });
    std::vector<Cell> images;
    for (const edits::Isometry& isometry : symmetry.isometries()) {
        CHECK(grid_distance(grid, isometry(a), isometry(b)) == grid_distance(grid, a, b));
        for (const Cell cell : some) {
            images.push_back(isometry(cell));
        }
    }
    const CellSet spread = symmetry.spread(some);
    CHECK(spread == CellSet{images}.within(bounds));
    CHECK(symmetry.spread(spread) == spread);
    const CellSet strewn = edits::scattered(CellSet{bounds}, 40, 1, symmetry);
    CHECK(symmetry.spread(strewn) == strewn);
}

std::vector<std::string> teams_of_images(SymmetryKind kind, const Occupancy& occupancy) {
    std::vector<std::string> teams;
    for (const edits::UnitImage& image :
         Symmetry{kind, Grid::square4, {{}, 6, 6}}.images(occupancy, {{0, 1}, TeamId{"blue"}})) {
        teams.push_back(image.team.text());
    }
    return teams;
}

} // namespace

TEST_CASE("every symmetry keeps distances and closes, on every grid, size and origin") {
    Dice dice{3};
    for (const Grid grid : all_grids) {
        for (const SymmetryKind kind : every_symmetry) {
            for (int round = 0; round < 12; ++round) {
                const CellRect bounds{dice.cell_in({{-3, -3}, 6, 6}), dice.between(1, 9),
                                      dice.between(1, 9)};
                check_exact_symmetry({kind, grid, bounds}, grid, bounds, dice);
            }
        }
    }
}

TEST_CASE("images lie about the middle of odd and even boards") {
    using Cells = std::vector<Cell>;
    const auto images = [](SymmetryKind kind, CellRect bounds, Cell cell) {
        return Symmetry{kind, Grid::square4, bounds}.images(cell);
    };
    CHECK(images(SymmetryKind::left_right, {{-2, 0}, 5, 4}, {-2, 1}) == Cells{{-2, 1}, {2, 1}});
    CHECK(images(SymmetryKind::left_right, {{-2, 0}, 5, 4}, {0, 1}) == Cells{{0, 1}});
    CHECK(images(SymmetryKind::top_bottom, {{}, 5, 4}, {1, 1}) == Cells{{1, 1}, {1, 2}});
    CHECK(images(SymmetryKind::half_turn, {{}, 5, 4}, {1, 0}) == Cells{{1, 0}, {3, 3}});
    CHECK(images(SymmetryKind::pinwheel, {{}, 4, 4}, {1, 0}) ==
          Cells{{1, 0}, {3, 1}, {2, 3}, {0, 2}});
    const Symmetry mirror{SymmetryKind::left_right, Grid::square4, {{}, 4, 4}};
    CHECK(mirror.images(edits::CellSide{{1, 0}, {2, 0}}).size() == 1);
    CHECK(mirror.images(edits::CellSide{{0, 0}, {1, 0}}).back() == edits::CellSide{{3, 0}, {2, 0}});
}

TEST_CASE("only the ragged rim of a hex board goes unmatched") {
    const auto unmatched = [](SymmetryKind kind, Grid grid, std::int32_t height) {
        const CellRect bounds{{}, 8, height};
        const Symmetry symmetry{kind, grid, bounds};
        return cells_where(bounds, [&](Cell at) { return !symmetry.is_matched(at); }).size();
    };
    CHECK(unmatched(SymmetryKind::both_mirrors, Grid::square8, 5) == 0);
    CHECK(unmatched(SymmetryKind::half_turn, Grid::hex_odd_r, 6) == 0);
    CHECK(unmatched(SymmetryKind::half_turn, Grid::hex_even_q, 5) == 0);
    CHECK(unmatched(SymmetryKind::top_bottom, Grid::hex_odd_r, 5) == 0);
    CHECK(unmatched(SymmetryKind::top_bottom, Grid::hex_odd_r, 6) == 8);
    CHECK(unmatched(SymmetryKind::left_right, Grid::hex_odd_r, 6) == 3);
}

TEST_CASE("a unit's images go to its enemies") {
    using Names = std::vector<std::string>;
    Occupancy occupancy;
    CHECK(teams_of_images(SymmetryKind::left_right, occupancy) == Names{"blue", "red"});
    occupancy.teams = {{TeamId{"blue"}}, {TeamId{"elves"}}, {TeamId{"orcs"}}};
    occupancy.alliances = {{TeamId{"blue"}, TeamId{"elves"}}};
    CHECK(teams_of_images(SymmetryKind::half_turn, occupancy) == Names{"blue", "orcs"});
    CHECK(teams_of_images(SymmetryKind::both_mirrors, occupancy) ==
          Names{"blue", "orcs", "blue", "orcs"});
    occupancy.alliances.clear();
    occupancy.teams.push_back({TeamId{"trolls"}});
    CHECK(teams_of_images(SymmetryKind::pinwheel, occupancy) ==
          Names{"blue", "elves", "orcs", "trolls"});
}

TEST_CASE("the generator is seeded, takes its shares, and is symmetric and connected on request") {
    const Scenario blank = sketch(std::vector<std::string>(25, std::string(32, '.')));
    const auto index_of = [&](const char* id) {
        const auto& terrains = blank.board.terrains;
        return terrain_index(
            static_cast<std::size_t>(find_by_id(terrains, TerrainId{id}) - terrains.data()));
    };
    const auto generated = [&](Grid grid, const edits::GeneratorRecipe& recipe) {
        Scenario scenario = blank;
        scenario.board.grid = grid;
        scenario =
            edits::with_generated_terrain(scenario, CellSet{scenario.board.bounds()}, recipe).run();
        return scenario.board;
    };
    const TerrainIndex wall = index_of("wall");
    edits::GeneratorRecipe recipe{
        .patch_size = 2, .ground = index_of("plain"), .shares = {{wall, 55}}, .connected = false};
    const Board first = generated(Grid::square4, recipe);
    CHECK(edits::cells_of_terrain(first.tiles, wall).size() == doctest::Approx(440).epsilon(0.01));
    CHECK(first == generated(Grid::square4, recipe));
    ++recipe.seed;
    CHECK(first != generated(Grid::square4, recipe));

    recipe.connected = true;
    for (const Grid grid : all_grids) {
        for (const SymmetryKind kind : every_symmetry) {
            recipe.symmetry = kind;
            const Board board = generated(grid, recipe);
            const CellSet open = edits::cells_of_terrain(board.tiles, recipe.ground);
            CHECK(Symmetry{kind, board}.spread(open) == open);
            CHECK(edits::flood_region(board, *open.begin()) == open);
            CHECK(open.size() < 560);
        }
    }
}

} // namespace rangelab::test
