#include "importing.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/merge.hpp>
#include <rangelab/edits/reshape.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/symbols.hpp>

namespace rangelab::test {
namespace {

/// A source that a designer goes on painting, and the map that was made from it.
struct LinkedMap {
    TempFolder folder;
    io::Map map = importers::open_map(paint("1,2,1,1", "2", unit_object("Ada", 0))).map;
    Scenario& scenario = map.scenario;

    static std::string unit_object(const std::string& name, int column) {
        return R"(<object type="unit" name=")" + name + R"(" y="8" x=")" +
               std::to_string(column * 16 + 8) + "\"/>";
    }

    std::filesystem::path paint(const std::string& ids, const std::string& forest_cost,
                                const std::string& objects) const {
        const std::string tiles = tiled_tile(2, {{"terrain", "forest"}, {"cost", forest_cost}}) +
                                  tiled_tile(3, {{"terrain", "swamp"}, {"cost", "3"}});
        return folder.write("art/level.tmx",
                            tiled_row(static_cast<int>(ids.size() + 1) / 2, tiles,
                                      tiled_layer("L", ids) + "<objectgroup name=\"O\">" + objects +
                                          "</objectgroup>"));
    }

    io::LoadedMap again() {
        io::LoadedMap loaded = importers::import_again(map);
        map = loaded.map;
        return loaded;
    }
};

} // namespace

TEST_CASE_FIXTURE(LinkedMap, "importing again brings in the paint and keeps the work done here") {
    scenario.board.grid = Grid::square8;
    scenario.rules.zoc = ZoneOfControl::stop;
    scenario.profiles.push_back(
        {.id = ProfileId{"elf"}, .costs = {{TerrainId{"forest"}, Cost::points(1)}}});
    scenario.occupancy.units[0].at = {2, 0};
    scenario.occupancy.units.push_back({UnitId{"Bo"}, {3, 0}, TeamId{"red"}, ProfileId{"elf"}});
    scenario.board.tiles.set_height({1, 0}, Height{2});
    map.expectations.push_back({.at = {0, 0}, .unit = UnitId{"Bo"}});
    const io::Map before = map;
    CHECK(again().map == before);

    paint("3,1,1,0", "2", unit_object("Ada", 0));
    CHECK(cost_rows(again()) == "3 1 1 -");
    CHECK(scenario.board.grid == Grid::square8);
    CHECK(scenario.rules == before.scenario.rules);
    CHECK(scenario.profiles == before.scenario.profiles);
    CHECK(scenario.occupancy == before.scenario.occupancy);
    CHECK(scenario.board.tiles.height({1, 0}) == Height{2});
    CHECK(map.expectations == before.expectations);
}

TEST_CASE_FIXTURE(LinkedMap, "a cost tuned here stays until the source changes that cost") {
    find_by_id(scenario.board.terrains, TerrainId{"forest"})->cost = Cost::points(5);
    paint("2,2,1,1", "2", "");
    CHECK(cost_rows(again()) == "5 5 1 1");
    paint("2,2,1,1", "4", "");
    const io::LoadedMap loaded = again();
    CHECK(cost_rows(loaded) == "4 4 1 1");
    CHECK(warns(loaded, "changed both here, to 5, and in the source, to 4"));
}

TEST_CASE_FIXTURE(LinkedMap, "objects moved, added or removed in the source follow it") {
    const std::string crate = R"(<object type="crate" x="48" y="0" width="16" height="16"/>)";
    paint("1,2,1,1", "2", unit_object("Ada", 1) + unit_object("Cy", 2) + crate);
    again();
    CHECK(scenario.occupancy.units.at(0).at == Cell{1, 0});
    CHECK(scenario.occupancy.units.at(1).id == UnitId{"Cy"});
    CHECK(scenario.occupancy.objects.size() == 1);

    scenario.occupancy.units.pop_back();
    paint("1,2,1,1", "2", unit_object("Cy", 2));
    again();
    CHECK(scenario.occupancy == Occupancy{}); // Cy was removed here, and the rest there.
}

TEST_CASE_FIXTURE(LinkedMap, "a unit is not lost when the source shrinks from under it") {
    scenario.occupancy.units[0].at = {3, 0};
    paint("1,1", "2", unit_object("Ada", 0));
    const io::LoadedMap loaded = again();
    CHECK(cost_rows(loaded) == "1 1 - -");
    CHECK(warns(loaded, "void added"));
    CHECK(scenario.board.terrains.size() == 1);
}

TEST_CASE_FIXTURE(LinkedMap,
                  "a grid chosen here stays, and so does work under a half-written source") {
    scenario.board.grid = Grid::hex_odd_r;
    scenario.board.tiles.set_height({3, 0}, Height{3});
    scenario.board.tiles.set_terrain({2, 0}, scenario.board.tiles.terrain({1, 0}));
    scenario.board.terrains[1].cost = Cost::points(7);
    scenario.occupancy.units[0].team = TeamId{"green"};
    const Scenario before = scenario;
    paint("1", "2", "");
    CHECK(warns(again(), "the unit \"Ada\" is gone from the source, but stays"));
    paint("1,2,1,1", "2", unit_object("Ada", 0));
    again();
    CHECK(scenario == before);
}

TEST_CASE_FIXTURE(LinkedMap, "a board cropped here stays cropped, and what that hides is named") {
    edits::set_bounds(map, {{0, 0}, 2, 1}, TerrainIndex::none);
    paint("2,2,1,3", "2", unit_object("Ada", 0));
    const io::LoadedMap loaded = again();
    CHECK(cost_rows(loaded) == "2 2");
    CHECK(warns(loaded, "cropped away here: 1 cell, the first at 3,0"));
}

TEST_CASE_FIXTURE(LinkedMap,
                  "a terrain deleted here comes back only if the source paints more of it") {
    edits::delete_terrain(map, TerrainId{"forest"}, TerrainId{"ground"});
    CHECK(again().map.scenario.board.terrains.size() == 1);
    paint("1,2,2,1", "2", unit_object("Ada", 0));
    CHECK(cost_rows(again()) == "1 1 2 1");
}

TEST_CASE("every key of a map comes in from its source, and stays if it was set here") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        io::Map rich{.scenario = random_scenario(seed, {.version_2 = true})};
        io::assign_symbols(rich.scenario.board.terrains);
        io::Map plain = rich;
        plain.scenario = {.board = {.grid = rich.scenario.board.grid,
                                    .tiles = {rich.scenario.board.bounds(), TerrainIndex::none}},
                          .profiles = {}};
        const auto bare = [](const auto& table, auto& copy) {
            for (const auto& entry : table) {
                copy.push_back({.id = entry.id});
            }
        };
        bare(rich.scenario.board.terrains, plain.scenario.board.terrains);
        bare(rich.scenario.profiles, plain.scenario.profiles);
        bare(rich.scenario.occupancy.units, plain.scenario.occupancy.units);
        for (std::size_t i = 0; i < plain.scenario.board.terrains.size(); ++i) {
            plain.scenario.board.terrains[i].symbol = rich.scenario.board.terrains[i].symbol;
        }
        CHECK(edits::merge(plain, plain, rich).map == rich);
        CHECK(edits::merge(plain, rich, plain).map == rich);
    }
}

TEST_CASE_FIXTURE(LinkedMap, "the record is stored where release 1 allows it, and meta is kept") {
    for (const std::string meta : {"", R"({"author": "me"})", "{}", "[1, 2]", "\"draft\""}) {
        map.meta = {meta};
        const std::string text = io::write_map(map);
        CHECK(io::read_map(text, "a.json").map == map);
        const io::JsonDocument file{text, "a.json"};
        CHECK(file.root().at("version").scalar() == "1");
        const io::JsonValue source = file.root().at("source");
        source.allow_only(std::to_array<std::string_view>({"path", "mapping", "imported"}));
        source.at("imported")
            .allow_only(
                std::to_array<std::string_view>({"costs", "profile_costs", "units", "objects"}));
    }
}

TEST_CASE_FIXTURE(LinkedMap,
                  "a map with the record of release 1 imports again, no unit lost or doubled") {
    SUBCASE("saved by it") {
        map.source->imported.packed.clear();
        map.source->mapping.diagonals.reset();
        CHECK_FALSE(holds(io::write_map(map), "meta"));
    }
    SUBCASE("with a damaged record") {
        map.source->imported.packed.resize(40);
    }
    scenario.board.grid = Grid::hex_odd_r;
    scenario.board.terrains[1].cost = Cost::points(5);
    scenario.board.tiles.set_height({0, 0}, Height{1});
    scenario.occupancy.units[0].team = TeamId{"green"};
    scenario.occupancy.units.push_back(
        {UnitId{"mine"}, {3, 0}, TeamId{"red"}, ProfileId{"default"}});
    paint("2,2,1,1", "2", unit_object("Ada", 1) + unit_object("Bo", 2) + unit_object("Cy", 3));
    const io::LoadedMap loaded = again();
    CHECK(warns(loaded, "stay as they are here: \"grid\", \"Ada\""));
    CHECK(warns(loaded, "a unit of its own on each one's cell: \"Cy\""));
    CHECK(cost_rows(loaded) == "5 5 1 1");
    CHECK(scenario.board.grid == Grid::hex_odd_r);
    CHECK(scenario.board.tiles.height({0, 0}) == Height{1});
    REQUIRE(scenario.occupancy.units.size() == 3);
    CHECK(scenario.occupancy.units[0].at == Cell{1, 0});
    CHECK(scenario.occupancy.units[0].team == TeamId{"green"});
    CHECK(scenario.occupancy.units[2].id == UnitId{"Bo"});
    CHECK(again().map == loaded.map);
}

TEST_CASE_FIXTURE(LinkedMap,
                  "the link is saved relative to the map, and the source is never written") {
    const auto source = folder.path() / "art/level.tmx";
    const std::string source_text = contents_of(source);
    CHECK_FALSE(importers::is_own_file(map, source));
    CHECK(holds(
        refusal_of([&] { importers::export_map(map, folder.path() / "art/../art/level.tmx"); }),
        "imported from this file"));
    CHECK(contents_of(source) == source_text);

    const auto file = folder.write("maps/level.json", "");
    importers::export_map(map, file);
    CHECK(holds(contents_of(file), R"("path": "../art/level.tmx")"));
    const io::Map opened = importers::open_map(file).map;
    CHECK(opened == map);
    CHECK(importers::is_own_file(opened, file));
    CHECK(importers::map_file_text(opened, file) == contents_of(file));
}

} // namespace rangelab::test
