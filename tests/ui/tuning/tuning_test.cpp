#include "editor/tuning/search_watch.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

/// The hero has 4 points; the cell past the swamp takes 5.
Scenario tuning_ground() {
    Scenario scenario = sketch({"S.~...", "A####.", "..D..E"}, 4);
    scenario.profiles.push_back({.id = ProfileId{"scout"}, .move = Cost::points(6)});
    return scenario;
}

bool tuned_range_has(Driver& ui, Cell cell) {
    return ui.readings().range->field.at(cell).has_value();
}

void pick_from_cell_menu(Driver& ui, Cell cell, std::string_view entry) {
    ui.click(cell, ui::Button::right);
    ui.click(entry);
}

} // namespace

TEST_CASE("the Why page itemises a reachable cell and explains one that is not") {
    Driver ui;
    ui.load(tuning_ground());
    ui.click("page Why");
    ui.hover(Cell{2, 0});
    CHECK(ui.shows("2,0: reachable for 4 points"));
    CHECK(ui.shows("+3"));
    ui.hover(Cell{0, 1});
    CHECK(ui.shows("an ally stands here: cross but not stop"));
    ui.hover(Cell{3, 0});
    CHECK(ui.shows("1 point short"));
    CHECK(ui.readings().explanation->ghost.size() == 4);
}

TEST_CASE("one click applies a fix, as one undo step") {
    Driver ui{{.size = {1280, 720}}};
    ui.load(tuning_ground());
    pick_from_cell_menu(ui, {3, 0}, "Why not here?");
    ui.click("Set the cost of swamp to 2 for default");
    CHECK(tuned_range_has(ui, {3, 0}));
    CHECK(ui.shows("3,0: reachable for 4 points"));
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == tuning_ground());
}

TEST_CASE("a baseline shows what a stroke changes, for each unit") {
    Driver ui;
    ui.load(tuning_ground());
    ui.choose({"page Compare", "Pin a baseline"});
    CHECK(ui.shows("Since the baseline: no change"));
    ui.key("1");
    ui.click(Cell{2, 0});
    CHECK(ui.shows("2 gained, 0 lost, 1 cheaper, 0 dearer"));
    CHECK(ui.readings().comparison->cells.size() == 3);
    CHECK(ui.shows("The range differs for 2 of 3 units")); // The enemy stops short of the swamp.
    ui.click("Stop comparing");
    CHECK_FALSE(ui.readings().comparison);
}

TEST_CASE("profiles and policies are compared as one overlay or side by side") {
    Driver ui;
    ui.load(tuning_ground());
    ui.choose({"page Compare", "Compare with", "Another profile"});
    CHECK(ui.shows("As scout: 2 gained, 0 lost"));
    const float whole_width = ui.bench().canvas_box().size().x;
    ui.click("Side by side");
    CHECK(ui.bench().canvas_box().size().x < whole_width / 2);
    CHECK(ui.editor().picture().title == "As default");
    ui.choose({"Side by side", "Compare with", "Another rule"});
    REQUIRE(ui.readings().comparison);
    CHECK_FALSE(ui.readings().comparison->cells.empty());
    CHECK(ui.shows("Allies: block the way"));
    CHECK(ui.scenario() == tuning_ground());
}

TEST_CASE("pointing at the sweep previews a value, and clicking keeps it") {
    Driver ui;
    ui.load(tuning_ground());
    ui.choose({"page Sweep", "Swept value", "Cost of swamp"});
    CHECK(ui.shows("jump at above 1, above 2, above 3"));
    const render::Box plot = ui.find("sweep plot");
    const render::Point cheapest{plot.min.x + 4, plot.centre().y};
    ui.move_to(cheapest);
    CHECK(tuned_range_has(ui, {4, 0}));
    CHECK(ui.scenario() == tuning_ground());
    ui.hover(Cell{0, 0});
    CHECK_FALSE(tuned_range_has(ui, {4, 0}));
    ui.move_to(cheapest);
    ui.press();
    ui.release();
    CHECK(ui.scenario().profiles.front().costs.at(TerrainId{"swamp"}) == Cost::from_ticks(5'000));
}

TEST_CASE("the mobility map follows the chosen profile") {
    Driver ui;
    ui.load(tuning_ground());
    ui.choose({"page Mobility", "Show the mobility map"});
    REQUIRE(ui.readings().mobility);
    CHECK(ui.readings().mobility->at({0, 0}) == 6);
    ui.choose({"Mobility profile", "scout"});
    CHECK(ui.readings().mobility->at({0, 0}) == 8);
    ui.click("Hide the mobility map");
    CHECK_FALSE(ui.readings().mobility);
}

TEST_CASE("a long mobility map shows progress and can be cancelled") {
    Scenario vast = sketch({"S"}, 30);
    vast.board.tiles = Tiles{{{}, 2048, 2048}, terrain_index(0)};
    Driver ui;
    ui.load(vast);
    // Settling would wait for the work, so this test draws its own frames.
    const auto draw_frames = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            ui.frame();
        }
    };
    ui.editor().run("analyse.mobility");
    draw_frames();
    CHECK(ui.shows("progress"));
    CHECK(ui.shows("Cancel the mobility map"));
    ui.editor().run("overlay.mobility");
    draw_frames();
    ui.settle();
    CHECK_FALSE(ui.shows("progress"));
    CHECK_FALSE(ui.readings().mobility);
}

TEST_CASE("checks are pinned from the menu, rerun on every edit, and can be edited") {
    Driver ui;
    ui.load(tuning_ground());
    pick_from_cell_menu(ui, {2, 0}, "Check: hero can reach 2,0 at cost 4");
    pick_from_cell_menu(ui, {0, 0}, "Check: 0,0 is safe from red");
    REQUIRE(ui.readings().expectations);
    CHECK(ui.readings().expectations->at(0).outcome.passed);
    CHECK(ui.readings().expectations->at(1).outcome.passed);

    ui.key("1");
    ui.click(Cell{2, 0});
    CHECK_FALSE(ui.readings().expectations->at(0).outcome.passed);
    CHECK(ui.shows("1 failing, of 2"));
    CHECK(ui.shows("reachable for 2 points"));
    ui.click("hero can reach 2,0 at cost 4");
    ui.enter("Expected cost", "2");
    CHECK(ui.readings().expectations->at(0).outcome.passed);
    ui.click("Remove the check");
    CHECK(ui.map().expectations.size() == 1);
}

TEST_CASE("a failing check is marked even with its overlay off") {
    Driver ui;
    ui.load(io::Map{.scenario = tuning_ground(),
                    .expectations = {{.at = {1, 0}, .unit = UnitId{"hero"}},
                                     {.at = {3, 0}, .unit = UnitId{"hero"}}}});
    REQUIRE(ui.readings().expectations);
    CHECK(ui.readings().expectations->size() == 1);
}

TEST_CASE("a lint finding leads to its cell") {
    Driver ui;
    ui.load(sketch({"S.#.."}));
    ui.choose({"page Warnings", "a region of 2 cells at 3,0 is sealed off"});
    CHECK(ui.tab().pinned == Cell{3, 0});
    CHECK(ui.shows("no cell has the terrain swamp"));
}

TEST_CASE("the search plays, steps by cell and by ring, and scrubs") {
    Driver ui;
    ui.load(sketch({"...", ".S.", "..."}, 2));
    ui.choose({"page Search", "Watch the search"});
    ui.wait(editor::Seconds{3});
    CHECK(ui.readings().search->settled == 9);
    ui.click("Step back");
    CHECK(ui.readings().search->settled == 8);
    ui.choose({"Ring by ring", "Step back", "Step back"});
    CHECK(ui.readings().search->settled == 1);
    ui.click("Step forward");
    CHECK(ui.shows("5 settled, 4 on the frontier"));
    const render::Box slider = ui.find("search position");
    ui.move_to({slider.min.x + 2, slider.centre().y});
    ui.press();
    ui.release();
    CHECK(ui.readings().search->settled == 0);
    ui.choose({"Play the search", "Pause the search"});
    CHECK_FALSE(ui.features().search_watch.is_playing());
    ui.click("Stop watching");
    CHECK_FALSE(ui.readings().search);
}

TEST_CASE(
    "expectations outlive their unit, failing, until they are pointed at another or removed") {
    Driver ui;
    ui.load(io::Map{.scenario = sketch({"S..", "A.E"}),
                    .expectations = {{.at = {1, 0}, .unit = UnitId{"hero"}},
                                     {.at = {2, 0}, .unit = UnitId{"hero"}}}});
    ui.key("Delete");
    CHECK(ui.features().checks.failures() == 2);
    ui.choose({"Point at another unit", "ally1"});
    CHECK((ui.features().checks.failures() == 0 && ui.map().expectations.size() == 2));
    CHECK(ui.map().expectations.front().unit == UnitId{"ally1"});
    CHECK_FALSE(ui.shows("Point at another"));
    ui.key("Ctrl+Z");
    ui.click("Remove it");
    CHECK((ui.features().checks.failures() == 1 && ui.map().expectations.size() == 1));
}

} // namespace rangelab::test
