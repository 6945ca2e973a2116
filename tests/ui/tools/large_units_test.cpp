#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

Scenario yard(Grid grid = Grid::square4) {
    Scenario scenario = sketch({".......", ".S.....", ".......", ".......", "......E"}, 3, grid);
    scenario.occupancy.units.front().size = 2;
    return scenario;
}

Cell anchor_of_hero(Driver& ui) {
    return ui.scenario().occupancy.units.front().at;
}

} // namespace

TEST_CASE("a large unit is selected and dragged by any part, and stays whole and on the board") {
    Driver ui;
    ui.load(yard());
    ui.key("Esc");
    ui.click(Cell{2, 2});
    CHECK(ui.tab().selected_unit()->id == UnitId{"hero"});
    CHECK(anchor_of_hero(ui) == Cell{1, 1});
    ui.drag({2, 2}, {4, 3});
    CHECK(anchor_of_hero(ui) == Cell{3, 2});
    ui.drag({3, 2}, {5, 3}); // It would cover the enemy.
    CHECK(anchor_of_hero(ui) == Cell{3, 2});
    ui.drag({3, 2}, {6, 0});
    CHECK(anchor_of_hero(ui) == Cell{5, 0});
}

TEST_CASE("on hexes the part that was taken up stays under the pointer") {
    Driver ui;
    ui.load(yard(Grid::hex_odd_r));
    ui.drag({2, 0}, {4, 1});
    CHECK(anchor_of_hero(ui) == Cell{4, 2});
}

TEST_CASE("Ctrl+click on any ground that a large unit can cover moves it there, like the ghost") {
    Driver ui;
    ui.load(yard());
    ui.hover(Cell{5, 2});
    CHECK(ui.editor().picture().view.target == Cell{4, 1});
    CHECK(ui.readings().route->cost() == Cost::points(3));
    CHECK(ui.shows("covered by a stop on 4,1, 3 of 3"));
    ui.hold({.ctrl = true});
    ui.click(Cell{5, 2});
    CHECK(anchor_of_hero(ui) == Cell{4, 1});
    ui.click(Cell{5, 1}); // Under its own body.
    CHECK(anchor_of_hero(ui) == Cell{5, 1});
}

TEST_CASE("large units are placed and duplicated where there is room for all of them") {
    Scenario scenario = yard();
    scenario.profiles.front().size = 2;
    scenario.occupancy.units.pop_back();
    Driver ui;
    ui.load(scenario);
    ui.key("Ctrl+D");
    const Snapshot twins = ui.editor().document().snapshot();
    CHECK(twins.body(UnitIndex{0}).distance_to(twins.body(UnitIndex{1})) == 1);
    ui.key("Ctrl+Z");
    ui.key("U");
    ui.click(Cell{0, 0}); // It would overlap the hero.
    CHECK(ui.scenario().occupancy.units.size() == 1);
    ui.click(Cell{6, 4});
    CHECK(ui.scenario().occupancy.units.back().at == Cell{5, 3});
}

TEST_CASE("in a playtest a large unit's route is drawn from any part") {
    Driver ui;
    ui.load(yard());
    ui.key("T");
    ui.drag({2, 2}, {4, 2});
    CHECK(anchor_of_hero(ui) == Cell{3, 1});
    CHECK(ui.scenario().occupancy.units.front().spent == Cost::points(2));
}

} // namespace rangelab::test
