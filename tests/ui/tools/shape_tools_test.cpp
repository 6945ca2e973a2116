#include "harness/ground_rows.hpp"

#include "support/random_scenario.hpp"
#include <rangelab/edits/regions.hpp>

namespace rangelab::test {

TEST_CASE("each shape tool commits exactly what it showed, as one step") {
    Driver ui;
    const auto drawn = [&](const char* key, Cell from, Cell to) {
        ui.load(plain_field(5, 4));
        ui.key("4");
        ui.key(key);
        ui.hover(from);
        ui.press();
        ui.hover(Cell{4, 0});
        ui.hover(to);
        const Scenario shown = ui.editor().picture().snapshot.scenario();
        ui.release();
        CHECK(ui.scenario() == shown);
        CHECK(ui.tab().document().history().size() == 1);
        return ground_rows(ui.scenario());
    };
    CHECK(drawn("L", {0, 1}, {3, 1}) == "...../####./...../.....");
    CHECK(drawn("P", {3, 2}, {1, 1}) == "...../.###./.###./.....");
    CHECK(drawn("C", {0, 0}, {2, 2}) == ".#.../###../.#.../.....");
    ui.key("P");
    ui.click("Filled");
    CHECK(drawn("P", {0, 0}, {3, 3}) == "####./#..#./#..#./####.");
}

TEST_CASE("Shift squares a rectangle and straightens a line, and Escape takes a shape back") {
    Driver ui;
    ui.load(plain_field(5, 4));
    ui.key("2");
    ui.key("P");
    ui.hold({.shift = true});
    ui.drag({0, 0}, {1, 0});
    ui.key("L");
    ui.hold({.shift = true});
    ui.drag({0, 3}, {4, 2});
    ui.hold({});
    CHECK(ground_rows(ui.scenario()) == "ff.../ff.../...../fffff");
    ui.press();
    ui.hover(Cell{4, 0});
    ui.key("Esc");
    ui.release();
    CHECK(ground_rows(ui.scenario()) == "ff.../ff.../...../fffff");
}

TEST_CASE("replace-all repaints one terrain, within the selection if there is one") {
    Driver ui;
    ui.load(sketch({"f.f.f"}));
    ui.key("3");
    ui.key("R");
    ui.drag({0, 0}, {2, 0});
    ui.key("Shift+F");
    ui.click(Cell{0, 0});
    CHECK(ground_rows(ui.scenario()) == "~.~.f");
    ui.key("Esc");
    ui.click(Cell{1, 0});
    CHECK(ground_rows(ui.scenario()) == "~~~~f");
}

TEST_CASE("scatter paints its share, and more with each stroke") {
    Driver ui;
    ui.load(plain_field(20, 20));
    ui.key("2");
    ui.key("Shift+B");
    ui.enter("Scatter size", "32");
    ui.enter("Scatter cover", "20");
    const auto forests = [&] { return std::ranges::count(ground_rows(ui.scenario()), 'f'); };
    ui.drag({9, 9}, {10, 10});
    const auto first = forests();
    CHECK((first > 55 && first < 105));
    ui.drag({9, 9}, {10, 10});
    CHECK(forests() > first + 30);
}

TEST_CASE("every painting tool keeps every symmetry, on an odd board of each grid") {
    Driver ui;
    Dice dice{5};
    for (const Grid grid : all_grids) {
        ui.load(plain_field(9, 7, grid));
        ui.key("2");
        for (const char* tool : {"B", "L", "P", "C", "Shift+B"}) {
            ui.key("M");
            ui.key(tool);
            const Cell from = dice.cell_in(ui.scenario().board.bounds());
            ui.drag(from, dice.cell_in(ui.scenario().board.bounds()));
            const Board& board = ui.scenario().board;
            const CellSet painted = edits::cells_of_terrain(board.tiles, terrain_index(1));
            CHECK(painted.size() > 1);
            CHECK(edits::Symmetry{ui.tab().palette.symmetry, board}.spread(painted) == painted);
            ui.key("Ctrl+Z");
        }
    }
}

TEST_CASE("a unit placed under symmetry gets a counterpart on the other team") {
    Driver ui;
    ui.load(plain_field(6, 4));
    ui.key("U");
    ui.choose({"Symmetry", "Half turn"});
    ui.click(Cell{1, 0});
    const std::vector<Unit>& units = ui.scenario().occupancy.units;
    REQUIRE(units.size() == 2);
    CHECK(units[1].at == Cell{4, 3});
    CHECK(units[1].team != units[0].team);
}

} // namespace rangelab::test
