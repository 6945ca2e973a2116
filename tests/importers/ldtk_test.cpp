#include "importing.hpp"

namespace rangelab::test {

TEST_CASE("an LDtk project opens at its first level, where empty means floor") {
    const io::LoadedMap yard = importers::open_map(import_fixture("ldtk/keep.ldtk"));
    CHECK(yard.map.name == "Yard");
    CHECK(cost_rows(yard) == "# # 1 / 1 1 1");
    CHECK(terrain_name_at(yard, {2, 0}) == "water");
    CHECK(terrain_name_at(yard, {0, 1}) == "floor");
    CHECK(yard.map.scenario.board.terrain_at({2, 0})->color == Color{0x30, 0x50, 0xC0});
    CHECK(yard.map.scenario.occupancy.units.at(0).at == Cell{1, 1}); // From a finer grid.
    CHECK(yard.map.scenario.occupancy.units.at(0).team == TeamId{"green"});
    CHECK(warns(yard, "the first of 2"));
}

TEST_CASE("an external level is chosen by name or number, or opened itself") {
    const auto project = import_fixture("ldtk/keep.ldtk");
    for (const io::LoadedMap& cellar :
         {importers::open_map(project, {{.level = "Cellar"}}),
          importers::open_map(project, {{.level = "2"}}),
          importers::open_map(import_fixture("ldtk/keep/Cellar.ldtkl"))}) {
        CHECK(cellar.map.scenario.board.bounds() == CellRect{{0, 0}, 2, 2});
        CHECK(terrain_name_at(cellar, {1, 1}) == "water");
    }
    CHECK(holds(refusal_of([&] { importers::open_map(project, {{.level = "Attic"}}); }),
                "no level \"Attic\"; the levels, numbered from 1, are \"Yard\", \"Cellar\""));
}

TEST_CASE("LDtk's values are matched by number, and unnamed ones are walls") {
    const std::string project = contents_of(import_fixture("ldtk/keep.ldtk"));
    CHECK(cost_rows(imported("a.json", with_replaced(project, "\"value\": 2", "\"value\": 2.0"))) ==
          "# # 1 / 1 1 1");
    const std::string unnamed =
        with_replaced(with_replaced(project, "\"water\"", "null"), "\"walls\"", "null");
    CHECK(cost_rows(imported("a.ldtk", unnamed)) == "# # # / 1 1 1");
}

TEST_CASE("a damaged LDtk project is refused with the place") {
    const std::string project = contents_of(import_fixture("ldtk/keep.ldtk"));
    CHECK(holds(refusal_of("a.ldtk", with_replaced(project, "2, 0, 0, 0]", "2]")),
                "layerInstances[1].intGridCsv: there are 3 values"));
    CHECK(holds(refusal_of("a.ldtk", with_replaced(project, "\"IntGrid\"", "\"Tiles\"")),
                "has no IntGrid layer"));
    CHECK(holds(refusal_of([&] { imported("a.ldtk", project, {.level = "Cellar"}); }),
                "Cellar.ldtkl is missing"));
}

} // namespace rangelab::test
