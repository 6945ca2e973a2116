#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/occupants.hpp>
#include <rangelab/edits/presets.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/edits/stamp.hpp>

#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

/// A 2 x 2 hero in the top-left corner of a 6 x 4 board.
io::Map ogre_map() {
    io::Map map{.scenario = sketch({"S.....", "......", "......", "......"})};
    map.scenario.profiles[0].size = 2;
    return map;
}

} // namespace

TEST_CASE("the image of a body covers the images of its cells") {
    for (const Grid grid : all_grids) {
        for (std::int32_t turns = 0; turns < 12; ++turns) {
            const edits::Isometry turn =
                edits::Isometry::clockwise(grid, turns).taking({1, 1}, {4, -3});
            const edits::Isometry image =
                turns < 6 ? turn : turn.then(edits::Isometry::left_right_mirror(grid));
            const Body body{grid, {3, 5}, 1 + turns % 4};
            CHECK(CellSet{image(body).cells()} == image(CellSet{body.cells()}));
        }
    }
}

TEST_CASE("a large unit is placed where it has room, and its mirror image fills the other corner") {
    Scenario scenario = ogre_map().scenario;
    const auto place = [&](Cell at) {
        return edits::place_unit(scenario, ProfileId{"default"}, TeamId{"blue"}, at,
                                 edits::SymmetryKind::left_right);
    };
    CHECK_FALSE(place({1, 1}));
    CHECK_FALSE(place({5, 2}));
    REQUIRE(place({0, 2}));
    REQUIRE(scenario.occupancy.units.size() == 3);
    CHECK(scenario.occupancy.units[2].at == Cell{4, 2});
}

TEST_CASE(
    "a large unit goes with a selection that holds all of it, and pushes others from under it") {
    io::Map map = ogre_map();
    std::vector<Unit>& units = map.scenario.occupancy.units;
    units.push_back({.id = UnitId{"imp"},
                     .at = {5, 1},
                     .team = TeamId{"red"},
                     .profile = ProfileId{"default"},
                     .size = 1});
    const edits::Isometry mirror =
        edits::Isometry::left_right_mirror(Grid::square4).taking({}, {5, 0});
    CHECK(
        edits::copy_stamp(map.scenario, CellSet{CellRect{{}, 1, 2}}).piece.occupancy.units.empty());
    edits::move_cells(map, CellSet{CellRect{{}, 2, 2}}, mirror, terrain_index(0));
    REQUIRE(units.size() == 1);
    CHECK(units[0].at == Cell{4, 0});

    io::Map cropped = map;
    edits::set_bounds(cropped, {{}, 5, 4}, terrain_index(0));
    CHECK(cropped.scenario.occupancy.units.empty());
    edits::remove_occupants(map, CellSet{CellRect{{5, 1}, 1, 1}});
    CHECK(units.empty());
}

TEST_CASE("a unit that grows or changes shape at the rim moves in, and a preset says so") {
    io::Map map = ogre_map();
    edits::set_grid(map.scenario, Grid::hex_odd_r);
    CHECK(map.scenario.occupancy.units[0].at == Cell{1, 1});

    map = {.scenario = sketch({"...", "..S"})};
    Scenario preset = ogre_map().scenario;
    preset.transitions = {{.to = GroundName{"forest"}, .ends_move = true}};
    const std::vector<std::string> effects = edits::preset_effects(map, preset, {});
    CHECK(std::ranges::count(effects, "Moves in from the rim, to fit their bodies: hero.") == 1);
    CHECK(std::ranges::count(effects, "Sets crossings from anywhere to forest.") == 1);
    edits::apply_preset(map, preset, {});
    CHECK(map.scenario.occupancy.units[0].at == Cell{1, 0});
    CHECK(map.scenario.transitions == preset.transitions);
}

} // namespace rangelab::test
