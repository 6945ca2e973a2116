#include "importing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/importers/csv.hpp>
#include <rangelab/importers/range_dump.hpp>
#include <rangelab/importers/spreadsheets.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

namespace rangelab::test {
namespace {

Scenario riders_and_walkers() {
    Scenario scenario;
    scenario.board = {.terrains = {{.id = TerrainId{"grass"}}, {.id = TerrainId{"deep_forest"}}},
                      .tiles = {{{0, 0}, 1, 1}, terrain_index(0)}};
    scenario.profiles = {{.id = ProfileId{"foot"}}, {.id = ProfileId{"horse"}}};
    return scenario;
}

std::string table_after(std::string_view text) {
    return importers::write_cost_table(
        importers::read_cost_table(riders_and_walkers(), text).scenario);
}

} // namespace

TEST_CASE("a cost table reads the same however a spreadsheet wrote it") {
    for (const std::string_view text : {
             "terrain,foot,horse\ngrass,1,0.5\ndeep_forest,2.5,blocked\n",
             "\xEF\xBB\xBFTerrain;Foot;HORSE\r\nGrass;1;0,5\r\n\r\nDeep Forest;2,50;X\r\n",
             "\tfoot\thorse\ngrass\t1\t0,5\ndeep_forest\t2,5\t-",
             "Costs, second pass;;\n;;\nterrain;foot;horse\ngrass;1;0,5\ndeep_forest;2,5;inf\n;;\n",
             "sep=;\nterrain;foot;horse\ngrass;1;0.5\ndeep_forest;2.5;impassable\n",
             "V,3\n\n,#,terrain,foot,horse,notes\n,1,grass,1,\"0,5\",ok\n,2,deep_forest,2.5,x,\n",
             "horse,terrain,foot\r0.5,grass,1\rblocked,deep_forest,2.5\r",
             "profile,grass,deep_forest\nfoot,,2.5\nhorse,0.5,blocked\n",
         }) {
        CAPTURE(text);
        CHECK(table_after(text) ==
              "terrain,base cost,foot,horse\ngrass,1,1,0.5\ndeep_forest,1,2.5,blocked\n");
    }
}

TEST_CASE("a cost table adds what is new, and says so") {
    const importers::CostTableResult result = importers::read_cost_table(
        riders_and_walkers(), "terrain,cost,boat\nriver,x,2\ngrass,3,\n");
    CHECK(importers::write_cost_table(result.scenario, importers::Separator::tab) ==
          "terrain\tbase cost\tfoot\thorse\tboat\ngrass\t3\t3\t3\t3\ndeep_forest\t1\t1\t1\t1\n"
          "river\tblocked\tblocked\tblocked\t2\n");
    CHECK(result.changed == 3);
    CHECK(result.notes ==
          std::vector<std::string>{"added the terrains \"river\"", "added the profiles \"boat\""});
}

TEST_CASE("profiles follow an edited base cost, unless the row shows that their cells are meant") {
    const std::string heading = "terrain,base cost,foot,horse\n";
    const std::string rest = "deep_forest,1,1,1\n";
    const importers::CostTableResult result =
        importers::read_cost_table(riders_and_walkers(), heading + "grass,4,1,1\n");
    CHECK(result.scenario.profiles == riders_and_walkers().profiles);
    CHECK(holds(result.notes.at(0), "inherit the new cost of \"grass\""));
    CHECK(table_after(heading + "grass,4,1,1\n") == heading + "grass,4,4,4\n" + rest);
    CHECK(table_after(heading + "grass,4,1,6\n") == heading + "grass,4,4,6\n" + rest);
    CHECK(table_after(heading + "grass,4,1,4\n") == heading + "grass,4,1,4\n" + rest);
}

TEST_CASE("a cost table can carry move and attack, either way round") {
    const auto whole_table = [](const Scenario& scenario) {
        return importers::write_cost_table(scenario, importers::Separator::comma,
                                           importers::TableRows::costs_move_and_attack);
    };
    const std::string costs = "terrain,base cost,foot,horse\ngrass,1,1,1\ndeep_forest,1,1,1\n";
    const std::string tuned = costs + "move,,0,7.5\nattack,,2..3,1..2\n";
    for (const std::string& text :
         {tuned, std::string{"profile;Move;Attack range\nfoot;0;2-3\nhorse;7,5;2\n"},
          std::string{"Units\n,foot,horse\nMOVE,0,7.5\nAttack,2~3,1 .. 2\n"},
          std::string{"profile,grass,move,attack\nfoot,1,0,2..3\nhorse,1,7.5,1..2\n"}}) {
        CAPTURE(text);
        CHECK(whole_table(importers::read_cost_table(riders_and_walkers(), text).scenario) ==
              tuned);
    }
    Scenario heirs = riders_and_walkers();
    heirs.profiles[1].extends = ProfileId{"foot"};
    CHECK(importers::read_cost_table(heirs, whole_table(heirs)).scenario == heirs);
    CHECK(holds(whole_table(importers::read_cost_table(heirs, costs + "move,,6,5\n").scenario),
                "move,,6,6\n"));
    CHECK(holds(refusal_of([&] { table_after(costs + "attack,,1..1,02-Jan\n"); }),
                "row 4, column D: \"02-Jan\" is not an attack"));

    SUBCASE("and a terrain that is called move is still one") {
        const Scenario odd = importers::read_cost_table(heirs, costs + "move,3,3,4\n").scenario;
        CHECK(whole_table(odd) == costs + "move,3,3,4\nprofile move,,5,5\nattack,,1..1,1..1\n");
        CHECK(importers::read_cost_table(odd, whole_table(odd)).scenario == odd);
    }
}

TEST_CASE("a spreadsheet's own row numbers and column letters are not ground") {
    CHECK(cost_rows(imported("a.csv", ",A,B,C\n1,1,2,1\n2,1,3,1\n")) == "1 2 1 / 1 3 1");
}

TEST_CASE("a workbook, a merge conflict and a decimal comma are each named as the cause") {
    const std::string workbook{"PK\x03\x04\0\0xl/workbook.xml", 21};
    CHECK(holds(refusal_of([&] { table_after(workbook); }), "save its sheet as CSV"));
    CHECK(holds(refusal_of("a.xlsx", workbook), "a.xlsx: this is a workbook"));
    CHECK(holds(refusal_of([] { table_after("terrain,foot\ngrass,1,5"); }), "decimal comma"));

    const std::string conflict = "1,2\n<<<<<<< HEAD\n1,1\n=======\n2,2\n>>>>>>> other\n";
    for (const std::string name : {"a.csv", "a.tmx", "a.tmj", "a.tscn", "a.ldtk", "a.map"}) {
        CHECK(holds(refusal_of(name, conflict), name + ":2: the file holds an unresolved merge"));
    }
    const TempFolder folder;
    const auto file = folder.write("t.tsx", conflict);
    const auto map = folder.write(
        "a.tmx", R"(<map width="1" height="1"><tileset firstgid="1" source="t.tsx"/>)" +
                     tiled_layer("L", "1") + "</map>");
    CHECK(holds(refusal_of([&] { importers::open_map(map); }), "t.tsx:2: the file holds"));
    CHECK(holds(refusal_of([&] { importers::import_cost_table(riders_and_walkers(), file); }),
                "merge conflict"));
    CHECK(holds(refusal_of([&] { importers::open_range_dump(file); }), "merge conflict"));
}

TEST_CASE("a doubtful cost table is refused with the place") {
    const auto refusal = [](std::string_view text) {
        return refusal_of([&] { table_after(text); });
    };
    CHECK(holds(refusal("terrain,foot\r\ngrass,1\r\n\r\ndeep_forest,slow"),
                "row 4, column B: \"slow\""));
    CHECK(holds(refusal("terrain,foot\ngrass,0"), "above 0"));
    CHECK(holds(refusal("terrain,foot\ngrass,-2"), "row 2, column B"));
    CHECK(
        holds(refusal("terrain,foot\ngrass,1,5"), "row 2, column C: this cost has no name above"));
    CHECK(holds(refusal("terrain\tfoot\ngrass\t1,250"), "could be 1.25 or 1250"));
    CHECK(holds(refusal("terrain,foot\ngrass,1\nGrass,2"), "already has another cost"));
    CHECK(holds(refusal("terrain,foot\n\"grass,1\nmud,2"), "quote is never closed"));
    CHECK(holds(refusal("terrain,foot\nfor\xEAt,1"), "line 2: this is not UTF-8"));
    CHECK(holds(refusal("base cost,foot\n1,1\nx,2"), "row 1, column A: these are costs"));
    CHECK(holds(refusal("foot,horse\n1,0.5\n2,3"), "no column names the terrains"));
    CHECK(holds(refusal("a shopping list"), "no cost table"));
}

TEST_CASE("an exported cost table changes nothing when it is read back") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Scenario scenario = random_scenario(seed);
        const auto separator =
            seed % 2 == 0 ? importers::Separator::comma : importers::Separator::tab;
        CAPTURE(seed);
        REQUIRE(
            importers::read_cost_table(scenario, importers::write_cost_table(scenario, separator))
                .scenario == scenario);
    }
}

TEST_CASE("an exported name never becomes a formula") {
    for (const std::string name : {"=1+1", "+a", "-a", "@SUM(A1)", "'=a", "=a,\"b\""}) {
        const std::string field = importers::csv_field(name);
        CHECK(field.at(field.find_first_not_of('"')) == '\'');
        CHECK(importers::CsvTable{field + ",x"}.rows().at(0)[0] == name);
    }
    CHECK(importers::csv_field("a;=b") == "\"a;=b\"");
    Scenario scenario = riders_and_walkers();
    scenario.board.terrains[0].id = TerrainId{"=a"};
    scenario.profiles[0].id = ProfileId{"@b"};
    CHECK(importers::write_cost_table(scenario).starts_with("terrain,base cost,'@b,horse\n'=a,1"));
}

TEST_CASE("a grid of costs reads the same however a spreadsheet wrote it") {
    for (const std::string_view text : {
             "1,1.5,x\n,2,99\n",
             "\uFEFF1;1,5;X\r\n;2;99\r\n;;\r\n",
             "Level one, draft\n\n1\t1,5\t#\n\t2\t99\n\nPainted on Monday\n",
             ",,,\n,1,1.5,-1\n,,2,blocked\n",
             "A,B,C\n1,1.5,x\n,2,x\n",
             "Level one\n,0,1,2\n0,1,1.5,x\n1,,2,x\n",
         }) {
        CAPTURE(text);
        CHECK(cost_rows(imported("a.csv", text)) == "1 1.5 # / - 2 #");
    }
}

TEST_CASE("a grid of names makes terrains, and what is odd about a grid is said") {
    const io::LoadedMap names = importers::open_map(import_fixture("sheets/names.csv"));
    CHECK(cost_rows(names) == "1 1 1 # / 1 - 1 1 / # 1 1 1");
    CHECK(terrain_name_at(names, {2, 1}) == "forest");
    CHECK(cost_rows(imported("a.csv", "grass,,\ngrass,sand,sand")) == "1 - - / 1 1 1");
    CHECK(cost_rows(imported("a.csv", "0,1\n0,0")) == "1 # / 1 1");
    CHECK(warns(imported("a.csv", "1,2\n1,about 2\n1,1"), "the first is in row 2, column B"));
    CHECK(warns(imported("a.csv", "1,2\n\n1,2"), "empty rows inside the grid are skipped"));
    CHECK(holds(refusal_of("a.csv", "1,#DIV/0!\n1,1"), "a.csv: row 1, column B"));
    CHECK(holds(refusal_of("a.csv", contents_of(import_fixture("sheets/table.csv"))), "not a map"));
    CHECK(holds(refusal_of("a.csv", "1" + std::string(5000, ',') + "1"), "the limit is 4096"));
}

TEST_CASE("a board's names go out as a grid and come back on the same cells") {
    const TempFolder folder;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const io::LoadedMap original{{.scenario = random_scenario(seed)}};
        importers::export_map(original.map, folder.path() / "a.csv");
        const io::LoadedMap back = importers::open_map(folder.path() / "a.csv");
        REQUIRE(back.map.scenario.board.bounds() == original.map.scenario.board.bounds());
        for (const Cell cell : back.map.scenario.board.bounds()) {
            REQUIRE(terrain_name_at(back, cell) == terrain_name_at(original, cell));
        }
    }
}

TEST_CASE("a cost field is a grid under its coordinates") {
    const Snapshot snapshot{sketch({"#Sf.", "#.#."}, 2)};
    const Mover hero = snapshot.mover(UnitId{"hero"});
    CHECK(importers::write_cost_field(RangeSolver{}.solve(hero), hero.move) ==
          "y\\x,1,2\n0,0,2\n1,1,\n");
    CHECK(importers::write_cost_field(RangeSolver{}.solve(hero, {Turn{2}}), hero.move) ==
          "y\\x,1,2,3\n0,0,2,3\n1,1,,4\n");
}

} // namespace rangelab::test
