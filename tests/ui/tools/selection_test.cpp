#include "harness/ground_rows.hpp"

namespace rangelab::test {

TEST_CASE("the selection tools select, add, subtract and intersect") {
    Driver ui;
    ui.load(sketch({"ff.f", "f...", "...."}));
    const auto selected = [&] { return ui.tab().selection.size(); };
    ui.key("W");
    ui.click(Cell{0, 0});
    CHECK(selected() == 3);
    ui.key("S");
    ui.click(Cell{0, 0});
    CHECK(selected() == 4);
    ui.key("R");
    ui.hold({.shift = true});
    ui.drag({0, 2}, {3, 2});
    CHECK(selected() == 8);
    ui.hold({.ctrl = true});
    ui.drag({0, 0}, {0, 2});
    CHECK(selected() == 5);
    ui.hold({.ctrl = true, .shift = true});
    ui.drag({3, 0}, {2, 2});
    CHECK(selected() == 3);
    ui.key("Ctrl+I");
    CHECK(selected() == 9);
    ui.click(Cell{0, 0});
    CHECK(selected() == 0);
    ui.key("Ctrl+A");
    CHECK(selected() == 12);
    CHECK(ui.tab().document().history().size() == 0);
}

TEST_CASE("dragging a selection moves its ground and units, and Escape puts them back") {
    Driver ui;
    const Scenario start = sketch({"S#..", "f...", "...."});
    ui.load(start);
    ui.key("R");
    ui.drag({0, 0}, {1, 1});
    ui.press();
    ui.hover(Cell{3, 2});
    ui.key("Esc");
    ui.release();
    CHECK(ui.scenario() == start);
    CHECK(ui.tab().selection.bounds() == CellRect{{0, 0}, 2, 2});

    ui.drag({1, 1}, {3, 2});
    CHECK(ground_rows(ui.scenario()) == "..../...#/..f.");
    CHECK(ui.scenario().occupancy.units.at(0).at == Cell{2, 1});
    CHECK(ui.tab().selection.bounds() == CellRect{{2, 1}, 2, 2});
    ui.key("X");
    CHECK(ground_rows(ui.scenario()) == "..../..#./...f");
    ui.click("Leave void");
    ui.key("Delete");
    CHECK(ground_rows(ui.scenario()) == "..../..  /..  ");
    CHECK(ui.scenario().occupancy.units.empty());
}

TEST_CASE("what is cut in one window is pasted in another, turned, exactly as it was shown") {
    std::string clipboard;
    {
        Driver first;
        first.load(sketch({"Sf#B."}));
        first.key("R");
        first.drag({0, 0}, {3, 0});
        first.key("Ctrl+X");
        CHECK(ground_rows(first.scenario()) == ".....");
        clipboard = first.clipboard();
    }
    Driver ui;
    ui.load(sketch({"~~~", "~~~", "~~~", "~~~"}));
    ui.clipboard() = clipboard;
    ui.key("Ctrl+V");
    ui.key("Z");
    ui.key("Y");
    ui.hover(Cell{1, 1});
    const Scenario shown = ui.editor().picture().snapshot.scenario();
    CHECK(ui.tab().document().history().size() == 0);
    ui.click(Cell{1, 1});
    CHECK(ui.scenario() == shown);
    CHECK(ground_rows(ui.scenario()) == "~.~/~#~/~f~/~.~");
    CHECK(ui.scenario().occupancy.units.at(0).at == Cell{1, 3});
    CHECK(ui.scenario().occupancy.objects.at(0).at == Cell{1, 0});
    ui.key("Esc");
    CHECK(ui.editor().tool().info().id == "select");
}

TEST_CASE("a stamp follows the symmetry, even across the axis") {
    Driver ui;
    ui.load(sketch({"Sf#....", "......."}));
    ui.key("R");
    ui.drag({0, 0}, {2, 0});
    ui.key("Ctrl+D");
    ui.key("M");
    ui.click(Cell{3, 1});
    CHECK(ground_rows(ui.scenario()) == ".f#..../...f...");
    const std::vector<Unit>& units = ui.scenario().occupancy.units;
    REQUIRE(units.size() == 3);
    CHECK((units[1].at == Cell{2, 1} && units[1].team == TeamId{"blue"}));
    CHECK((units[2].at == Cell{4, 1} && units[2].team == TeamId{"red"}));
}

TEST_CASE("pasting something else gives a message and changes nothing") {
    Driver ui;
    ui.load(sketch({"S."}));
    ui.clipboard() = "milk, eggs";
    ui.key("Ctrl+V");
    CHECK(ui.editor().notices().back().text.starts_with("The clipboard holds no part of a map"));
    ui.clipboard() = R"({"format": "rangelab", "version": 1, "rows": )";
    ui.key("Ctrl+V");
    CHECK(ui.shows("the clipboard"));
    CHECK(ui.editor().tool().info().id == "select");
}

TEST_CASE("the roster finds units, and changes, duplicates and deletes several at once") {
    Driver ui;
    ui.load(sketch({"S.A..", "E#E.E"}));
    const auto unit = [&](const char* id) {
        return find_by_id(ui.scenario().occupancy.units, UnitId{id});
    };
    ui.click("page Roster");
    ui.enter("Find units", "RED ene");
    CHECK_FALSE(ui.shows("roster hero"));
    ui.click("roster enemy1");
    ui.hold({.shift = true});
    ui.click("roster enemy3");
    ui.hold({.ctrl = true});
    ui.click("roster enemy2");
    ui.hold({});
    CHECK(ui.shows("2 chosen"));
    ui.choose({"Team", "blue"});
    CHECK(unit("enemy1")->team == TeamId{"blue"});
    CHECK(unit("enemy2")->team == TeamId{"red"});

    ui.key("Ctrl+D");
    REQUIRE(ui.scenario().occupancy.units.size() == 7);
    CHECK(unit("enemy4")->at == Cell{1, 0});
    CHECK(grid_distance(Grid::square4, unit("enemy5")->at, {4, 1}) == 1);
    ui.key("Delete");
    CHECK(ui.scenario().occupancy.units.size() == 5);
    CHECK(unit("enemy4") == nullptr);
}

} // namespace rangelab::test
