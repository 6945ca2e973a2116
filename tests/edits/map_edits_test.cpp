#include <rangelab/edits/change.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/new_ids.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/edits/stamp.hpp>

#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>

namespace rangelab::test {
namespace {

using edits::Isometry;
using io::Map;

/// Something names the hero, the red team, the forest and the profile from every place that can.
Map well_referenced_map() {
    Map map{.scenario = sketch({"S.f.", "..fE"})};
    const UnitId hero{"hero"};
    map.scenario.occupancy.objects.push_back(
        {.kind = ObjectKind::reservation, .at = {1, 1}, .reserved_for = hero});
    map.scenario.profiles[0].costs[TerrainId{"forest"}] = Cost::points(4);
    map.expectations = {{.at = {3, 0}, .unit = hero},
                        {.kind = io::ExpectationKind::safe, .at = {0, 1}, .team = TeamId{"red"}}};
    map.scenes = {{.name = "opening",
                   .unit = hero,
                   .profile = ProfileId{"default"},
                   .team = TeamId{"red"},
                   .target = Cell{3, 0},
                   .costs = {{ProfileId{"default"}, {{TerrainId{"forest"}, Cost::points(1)}}}},
                   .notes = {{{3, 1}, "here"}}}};
    return map;
}

std::string terrain_id_at(const Map& map, Cell cell) {
    const Terrain* terrain = map.scenario.board.terrain_at(cell);
    return terrain != nullptr ? terrain->id.text() : "void";
}

std::string error_in(const Map& map) {
    const auto problem = find_error(map.scenario);
    return problem ? problem->place + ": " + problem->cause : "";
}

} // namespace

TEST_CASE("new ids count on from the stem") {
    const std::vector<Unit> units{{UnitId{"archer"}}, {UnitId{"archer2"}}};
    CHECK(edits::unique_id(units, "knight").text() == "knight");
    edits::IdSource ids{units};
    CHECK(ids.take("archer2") == "archer3");
    CHECK(ids.take("archer") == "archer4");
}

TEST_CASE("a rename reaches everything that names the entry") {
    Map map = well_referenced_map();
    edits::rename_entry(map, UnitId{"hero"}, UnitId{"Ἀχιλλεύς"});
    edits::rename_entry(map, TeamId{"red"}, TeamId{"Troy"});
    edits::rename_entry(map, TerrainId{"forest"}, TerrainId{"wood"});
    edits::rename_entry(map, ProfileId{"default"}, ProfileId{"foot"});
    CHECK(error_in(map) == "");
    CHECK(map.scenario.occupancy.objects[0].reserved_for.text() == "Ἀχιλλεύς");
    CHECK(map.scenario.occupancy.units[1].team.text() == "Troy");
    CHECK(map.expectations[0].unit.text() == "Ἀχιλλεύς");
    CHECK(map.expectations[1].team.text() == "Troy");
    CHECK(map.scenes[0].unit.text() == "Ἀχιλλεύς");
    CHECK(map.scenes[0].team.text() == "Troy");
    CHECK(map.scenes[0].profile.text() == "foot");
    CHECK(map.scenes[0].costs.at(ProfileId{"foot"}).contains(TerrainId{"wood"}));

    const Map before = map;
    CHECK_THROWS_AS(edits::rename_entry(map, TeamId{"Troy"}, TeamId{"blue"}), Error);
    CHECK_THROWS_AS(edits::rename_entry(map, TerrainId{"wood"}, TerrainId{}), Error);
    CHECK_THROWS_AS(edits::rename_entry(map, UnitId{"nobody"}, UnitId{"x"}), Error);
    CHECK_THROWS_AS(edits::delete_profile(map, ProfileId{"foot"}), Error);
    CHECK(map == before);
}

TEST_CASE("a deletion leaves nothing but checks that names the entry") {
    Map map = well_referenced_map();
    edits::delete_terrain(map, TerrainId{"forest"}, TerrainId{"swamp"});
    CHECK(terrain_id_at(map, {2, 0}) == "swamp");
    edits::delete_terrain(map, TerrainId{"plain"});
    CHECK(terrain_id_at(map, {0, 0}) == "void");
    CHECK(terrain_id_at(map, {2, 0}) == "swamp");
    edits::delete_team(map, TeamId{"red"});
    edits::delete_units(map, std::array{UnitId{"hero"}});
    CHECK(error_in(map) == "");
    CHECK(map.scenario.occupancy.units.empty());
    CHECK(map.scenario.occupancy.objects.empty());
    CHECK(map.expectations == well_referenced_map().expectations);
    CHECK((map.scenes[0].unit.empty() && map.scenes[0].team.empty()));
    CHECK(map.scenes[0].costs.empty());
}

TEST_CASE("checks about what is gone can be pointed at something else") {
    Map map = well_referenced_map();
    edits::delete_units(map, std::array{UnitId{"hero"}});
    CHECK_THROWS_AS(edits::repoint_expectations(map, UnitId{"hero"}, UnitId{"nobody"}), Error);
    edits::repoint_expectations(map, UnitId{"hero"}, UnitId{"enemy1"});
    CHECK(map.expectations[0].unit.text() == "enemy1");

    map = well_referenced_map();
    edits::delete_team(map, TeamId{"red"});
    edits::repoint_expectations(map, TeamId{"red"}, TeamId{"blue"});
    CHECK(map.expectations[1].team.text() == "blue");
}

TEST_CASE("a fix that removes a unit leaves the same map as deleting it") {
    Map fixed = well_referenced_map();
    edits::apply_change(fixed, edits::RemoveUnit{UnitId{"hero"}});
    Map deleted = well_referenced_map();
    edits::delete_units(deleted, std::array{UnitId{"hero"}});
    CHECK(fixed == deleted);
    CHECK(fixed.scenes[0].unit.empty());
}

TEST_CASE("a change with no value puts a profile back to what it inherits") {
    const Map before{.scenario = sketch({"S.f"})};
    const ProfileId profile{"default"};
    const TerrainId forest{"forest"};
    Map map = before;
    edits::apply_change(map, edits::SetTerrainCost{profile, forest, Cost::points(4)});
    edits::apply_change(map, edits::SetTagCost{profile, Tag{"wet"}, Cost::points(1)});
    edits::apply_change(map, edits::SetRule{profile, "ally", "block"});
    edits::apply_change(map, edits::AllowStop{profile, forest, false});
    const Profile& changed = map.scenario.profiles[0];
    CHECK(changed.costs.at(forest) == Cost::points(4));
    CHECK(changed.tag_costs.size() == 1);
    CHECK(changed.rules.ally == Passage::block);
    CHECK(changed.no_stop == std::vector{forest});
    edits::apply_change(map, edits::SetTerrainCost{profile, forest});
    edits::apply_change(map, edits::SetTagCost{profile, Tag{"wet"}});
    edits::apply_change(map, edits::SetRule{profile, "ally"});
    edits::apply_change(map, edits::AllowStop{profile, forest});
    CHECK(map == before);
}

TEST_CASE("a rename neither makes a door nor unmakes one") {
    Map map{.scenario = sketch({"S."})};
    std::vector<EdgeType>& types = map.scenario.board.edge_types;
    types = {{.id = EdgeTypeId{"fence"}}, {.id = EdgeTypeId{"door"}}};
    edits::rename_entry(map, EdgeTypeId{"fence"}, EdgeTypeId{"outdoor_wall"});
    edits::rename_entry(map, EdgeTypeId{"door"}, EdgeTypeId{"portcullis"});
    CHECK_FALSE(is_door(types[0]));
    CHECK(is_door(types[1]));
    edits::set_openable(types[1], false);
    CHECK_FALSE(types[1].openable.has_value());
}

TEST_CASE("transitions follow a terrain through a rename, and go with it") {
    Map map{.scenario = sketch({"Sf~"})};
    const GroundName forest{"forest"};
    const GroundName wood{"wood"};
    std::vector<Transition>& transitions = map.scenario.transitions;
    transitions = {{.from = forest, .to = forest, .ends_move = true}};
    map.scenario.profiles[0].transitions = {{{.to = forest, .cost = Cost::points(1)}}};
    Map tagged = map;
    edits::rename_entry(map, TerrainId{"forest"}, TerrainId{"wood"});
    CHECK(transitions == std::vector<Transition>{{.from = wood, .to = wood, .ends_move = true}});
    CHECK(map.scenario.profiles[0].transitions->at(0).to == wood);
    edits::delete_terrain(map, TerrainId{"wood"});
    CHECK(transitions.empty());
    CHECK(map.scenario.profiles[0].transitions->empty());

    find_by_id(tagged.scenario.board.terrains, TerrainId{"swamp"})->tags = {Tag{"forest"}};
    edits::rename_entry(tagged, TerrainId{"forest"}, TerrainId{"wood"});
    CHECK(tagged.scenario.transitions.size() == 4);
    edits::delete_terrain(tagged, TerrainId{"wood"});
    CHECK(tagged.scenario.transitions ==
          std::vector<Transition>{{.from = forest, .to = forest, .ends_move = true}});
}

TEST_CASE("deleting a profile leaves the others moving as they did") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Scenario before = random_scenario(seed, {.version_2 = seed % 2 == 1});
        if (before.profiles.size() > 1) {
            Map map{.scenario = before};
            edits::delete_profile(map, Dice{seed}.pick(before.profiles).id);
            CHECK(error_in(map) == "");
            for (const Profile& profile : map.scenario.profiles) {
                CHECK(detail::resolve_profile(map.scenario, profile) ==
                      detail::resolve_profile(before, *find_by_id(before.profiles, profile.id)));
            }
        }
    }
}

TEST_CASE("a crop says what it drops, and growth keeps to its anchor") {
    const Map before = well_referenced_map();
    Map map = before;
    edits::set_bounds(map, {{}, 3, 2}, terrain_index(0));
    CHECK(edits::losses_between(before, map) ==
          std::vector<std::string>{"2 cells", "1 unit (enemy1)", "1 check", "1 note"});
    CHECK_FALSE(map.scenes[0].target);

    map = before;
    const edits::ResizeAnchor anchor{edits::Alignment::end, edits::Alignment::middle};
    edits::set_bounds(map, edits::resized_bounds({{}, 4, 2}, 7, 4, anchor), TerrainIndex::none);
    CHECK(map.scenario.board.bounds() == CellRect{{-3, -1}, 7, 4});
    CHECK(edits::losses_between(before, map).empty());
    edits::set_origin(map, {0, 0});
    CHECK(terrain_id_at(map, {0, 0}) == "void");
    CHECK(terrain_id_at(map, {5, 1}) == "forest");
    CHECK(map.scenario.occupancy.units[0].at == Cell{3, 1});
    CHECK(map.expectations[0].at == Cell{6, 1});
    CHECK(map.scenes[0].notes[0].at == Cell{6, 2});
}

TEST_CASE("a stamp turns with its units, and goes through text into another map") {
    const Map source = well_referenced_map();
    const edits::Stamp stamp = edits::read_stamp(edits::stamp_text(
        edits::copy_stamp(source.scenario, CellSet{std::vector<Cell>{{0, 0}, {1, 1}, {2, 0}}})));
    Map target{.scenario = sketch({"~~~~", "~~~~", "~~~~", "~~~S"})};
    edits::delete_terrain(target, TerrainId{"forest"});
    edits::paste_stamp(target, stamp, Isometry::clockwise(Grid::square4, 1).taking({}, {1, 0}));
    CHECK(error_in(target) == "");
    CHECK(terrain_id_at(target, {1, 0}) == "plain");
    CHECK(terrain_id_at(target, {1, 1}) == "swamp");
    CHECK(terrain_id_at(target, {1, 2}) == "forest");
    const Occupancy& occupancy = target.scenario.occupancy;
    REQUIRE(occupancy.units.size() == 2);
    CHECK(occupancy.units[1].id.text() == "hero2");
    CHECK(occupancy.units[1].at == Cell{1, 0});
    REQUIRE(occupancy.objects.size() == 1);
    CHECK(occupancy.objects[0].at == Cell{0, 1});
    CHECK(occupancy.objects[0].reserved_for.text() == "hero2");
    CHECK_THROWS_AS(edits::read_stamp("shopping list"), Error);
}

TEST_CASE("moving cells keeps units' names and carries checks and scenes' marks along") {
    Map map = well_referenced_map();
    map.scenes[0].probe = Cell{2, 1};
    edits::move_cells(map, CellSet{CellRect{{2, 0}, 2, 2}},
                      Isometry{Grid::square4}.taking({2, 0}, {1, 0}), TerrainIndex::none);
    CHECK(terrain_id_at(map, {1, 0}) == "forest");
    CHECK(terrain_id_at(map, {2, 0}) == "plain");
    CHECK(terrain_id_at(map, {3, 0}) == "void");
    CHECK(find_by_id(map.scenario.occupancy.units, UnitId{"enemy1"})->at == Cell{2, 1});
    CHECK(map.expectations[0].at == Cell{2, 0});
    CHECK(map.expectations[1].at == Cell{0, 1});
    CHECK(map.scenes[0].notes[0].at == Cell{2, 1});
    CHECK(map.scenes[0].probe == Cell{1, 1});
    CHECK(map.scenes[0].target == Cell{2, 0});
}

TEST_CASE("random maps stay valid through every edit of cells and shape") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        Map map{.scenario = random_scenario(seed, {.version_2 = seed % 2 == 1})};
        const Grid grid = map.scenario.board.grid;
        const CellRect bounds = map.scenario.board.bounds();
        const Scenario other = random_scenario(seed + 1000, {.version_2 = seed % 3 == 1});
        const edits::Stamp stamp =
            edits::for_grid(edits::read_stamp(edits::stamp_text(
                                edits::copy_stamp(other, CellSet{other.board.bounds()}))),
                            grid);
        const Isometry turn = Isometry::clockwise(grid, dice.between(0, 5));
        edits::paste_stamp(map, stamp,
                           turn.taking(stamp.piece.board.bounds().origin, dice.cell_in(bounds)));
        CHECK(error_in(map) == "");
        const CellSet part{CellRect{dice.cell_in(bounds), 4, 4}};
        edits::move_cells(map, part, turn.taking(*part.begin(), dice.cell_in(bounds)), {});
        CHECK(error_in(map) == "");
        edits::clear_cells(map, part, TerrainIndex::none);
        edits::set_origin(map, dice.cell_in(bounds));
        CHECK(error_in(map) == "");
        edits::set_bounds(map, {dice.cell_in(bounds), 5, 6}, {});
        edits::set_grid(map.scenario, dice.pick(all_grids));
        CHECK(error_in(map) == "");
    }
}

TEST_CASE("a hex stamp keeps its shape on a grid of the other parity") {
    const Scenario source = sketch({"S..", "...", "..E", ".A."}, 5, Grid::hex_odd_r);
    const edits::Stamp stamp = edits::for_grid(
        edits::copy_stamp(source, CellSet{source.board.bounds()}), Grid::hex_even_r);
    const auto distance = [](const Scenario& scenario) {
        const auto& units = scenario.occupancy.units;
        return grid_distance(scenario.board.grid, units[1].at, units[2].at);
    };
    CHECK(stamp.piece.board.grid == Grid::hex_even_r);
    CHECK(distance(stamp.piece) == distance(source));
}

} // namespace rangelab::test
