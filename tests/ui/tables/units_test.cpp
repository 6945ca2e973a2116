#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

Scenario skirmish_ground() {
    return sketch({"S.~.....", ".A......", "......E.", "........"}, 4);
}

} // namespace

TEST_CASE("hovering shows the field's route and cost, and Ctrl+click moves the unit along it") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.hover(Cell{2, 0});
    REQUIRE(ui.readings().route);
    CHECK(ui.readings().route->cells() == std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}});
    CHECK(ui.shows("4 of 4, from 1,0, may stop"));
    CHECK(ui.shows("swamp, 3 to enter"));
    ui.hover(Cell{1, 1});
    CHECK(ui.shows("cross only"));

    ui.hold({.ctrl = true});
    ui.click(Cell{2, 0});
    CHECK(ui.unit("hero").at == Cell{2, 0});
    CHECK(ui.readings().moving);
    ui.wait(editor::Seconds{1});
    CHECK_FALSE(ui.readings().moving);
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == skirmish_ground());
}

TEST_CASE("a click pins a cell, in range or out of it, and never edits") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.click(Cell{2, 0});
    CHECK(ui.tab().pinned == Cell{2, 0});
    ui.click(Cell{2, 0});
    CHECK_FALSE(ui.tab().pinned);
    ui.click(Cell{7, 3});
    ui.hover(Cell{5, 0});
    ui.click("section Cell");
    CHECK(ui.shows("7,3, pinned"));
    CHECK(ui.shows("out of reach"));
    CHECK_FALSE(ui.tab().authored().can_undo());
}

TEST_CASE("a click on a unit that slips over the side of its cell only selects it") {
    Driver ui;
    ui.load(skirmish_ground());
    const render::Point side = (ui.pixel_of({6, 2}) + ui.pixel_of({5, 2})) * 0.5F;
    ui.move_to(side + render::Point{1.5F, 0});
    ui.press();
    ui.move_to(side - render::Point{1.5F, 0});
    ui.release();
    CHECK(ui.tab().selected_unit()->at == Cell{6, 2});
    CHECK_FALSE(ui.tab().authored().can_undo());
}

TEST_CASE("units are selected, dragged while the range follows, and deleted") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.hover(Cell{6, 2});
    ui.press();
    ui.hover(Cell{1, 0});
    CHECK_FALSE(ui.readings().range->field.at({1, 0}));
    ui.release();
    CHECK(ui.unit("enemy1").at == Cell{1, 0});
    CHECK(ui.tab().document().history().size() == 1);

    ui.click(Cell{1, 1});
    CHECK(ui.readings().range->field.start() == Cell{1, 1});
    ui.key("Delete");
    CHECK(ui.scenario().occupancy.units.size() == 2);
    CHECK_FALSE(ui.readings().range);
}

TEST_CASE("a unit's range shows before it is placed") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.click("team red");
    ui.hover(Cell{4, 3});
    CHECK(ui.readings().range->field.start() == Cell{4, 3});
    CHECK(ui.scenario() == skirmish_ground());
    const std::size_t previewed = ui.readings().range->field.size();
    ui.click(Cell{4, 3});
    CHECK(ui.unit("default").team == TeamId{"red"});
    CHECK(ui.tab().selected_unit()->at == Cell{4, 3});
    CHECK(ui.readings().range->field.size() == previewed);
}

TEST_CASE("objects are placed, edited, dragged and deleted") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.choose({"page Unit", "object door"});
    ui.click(Cell{1, 0});
    CHECK_FALSE(ui.readings().range->field.at({1, 0}));
    ui.click("Open");
    CHECK(ui.readings().range->field.at({1, 0}));
    ui.key("V");
    ui.drag({1, 0}, {5, 3});
    CHECK(ui.scenario().occupancy.objects ==
          std::vector<Object>{{.kind = ObjectKind::door, .at = {5, 3}, .open = true}});
    ui.key("Delete");
    CHECK(ui.scenario() == skirmish_ground());
}

TEST_CASE("the probe shows the range from the hovered cell, and every unit is its enemy") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.key("Q");
    ui.hover(Cell{2, 1});
    CHECK(ui.readings().range->field.start() == Cell{2, 1});
    CHECK_FALSE(ui.readings().range->field.at({1, 1}));
    ui.click(Cell{2, 1});
    ui.hover(Cell{4, 1});
    CHECK(ui.readings().route->cost() == Cost::points(2));
    ui.key("V");
    CHECK(ui.readings().range->field.start() == Cell{0, 0});
}

TEST_CASE("overlay switches and the number of turns change what is worked out") {
    Driver ui;
    ui.load(skirmish_ground());
    ui.choose({"overlay.field", "overlay.attack", "overlay.danger"});
    CHECK(ui.readings().whole_field->field.size() == 31);
    CHECK(ui.readings().attack);
    ui.hover(Cell{3, 2});
    CHECK(ui.shows("1: enemy1"));
    ui.enter("Turns", "3");
    CHECK(ui.readings().range->field.at({7, 0})->turn == Turn{3});
}

} // namespace rangelab::test
