#include "maps/catalogue.hpp"
#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"
#include <rangelab/edits/presets.hpp>

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {

TEST_CASE("a preset's behaviour replaces a map's, and its ground and looks stay") {
    io::Map map{.scenario = sketch({"Sf~", ".wE"})};
    map.scenario.rules.ally = Passage::block;
    Terrain& forest = map.scenario.board.terrains.at(1);
    forest.cost = Cost::points(9);
    forest.color = Color{1, 2, 3};
    const io::Map before = map;
    const Scenario preset = maps::shipped_map("wesnoth").scenario;

    edits::apply_preset(map, preset, {});
    const Scenario& after = map.scenario;
    CHECK(after.rules == preset.rules);
    CHECK(after.board.grid == preset.board.grid);
    CHECK(after.board.tiles == before.scenario.board.tiles);
    CHECK(after.occupancy == before.scenario.occupancy);
    CHECK(after.board.terrains.at(1).cost == Cost::points(2));
    CHECK(after.board.terrains.at(1).color == Color{1, 2, 3});
    CHECK(after.board.terrains.at(4) == before.scenario.board.terrains.at(4));
    CHECK(after.profiles.size() == preset.profiles.size() + 1);

    edits::apply_preset(map, preset, {.drop_other_profiles = true});
    CHECK(after.profiles == preset.profiles);
    CHECK(after.occupancy.units.front().profile == preset.profiles.front().id);
}

TEST_CASE("a preset keeps a hex layout, and any grid on request") {
    const Scenario preset = maps::shipped_map("wesnoth").scenario;
    for (const auto& [grid, take_grid] :
         {std::pair{Grid::hex_even_r, true}, {Grid::square8, false}}) {
        io::Map map{.scenario = sketch({"S."}, 5, grid)};
        edits::apply_preset(map, preset, {.take_grid = take_grid});
        CHECK(map.scenario.board.grid == grid);
    }
}

TEST_CASE("every preset leaves any map fit to save, and applying it again changes nothing") {
    std::uint64_t seed = 0;
    for (const maps::ShippedMap& shipped : maps::catalogue()) {
        const Scenario preset = maps::shipped_map(shipped.id).scenario;
        for (int round = 0; round < 8 && shipped.is_preset; ++round) {
            CAPTURE(++seed);
            io::Map map{.scenario = random_scenario(seed)};
            const edits::PresetOptions options{round % 2 == 0, round % 4 < 2};
            edits::apply_preset(map, preset, options);
            const std::string saved = io::write_map(map);
            edits::apply_preset(map, preset, options);
            CHECK(io::write_map(map) == saved);
        }
    }
}

} // namespace rangelab::test
