#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

/// The first chapter of a copy of the sample game, in which every expectation holds.
struct BorderWar {
    BorderWar() {
        std::filesystem::copy(in_source("examples/border-war"), folder.path(),
                              std::filesystem::copy_options::recursive);
        editor::open_file(ui.editor(), folder.path() / "chapters" / "01.json");
        ui.settle();
    }

    static Cost forest_in(const Snapshot& snapshot) {
        return snapshot.terrain_cost(ProfileId{"cavalry"}, TerrainId{"forest"});
    }
    void cheapen_forest_and_tick_it() {
        ui.click("page Costs");
        ui.enter("forest for cavalry", "2");
        ui.choose({"page Fit", "Fitted profile", "cavalry", "vary cavalry/forest"});
    }

    TempFolder folder;
    Driver ui;
};

} // namespace

TEST_CASE_FIXTURE(BorderWar, "fit answers to the other chapters, previews, and is one undo step") {
    cheapen_forest_and_tick_it();
    const io::Map mistuned = ui.map();
    ui.click("Solve");
    CHECK(ui.shows("cavalry, forest: 2 to 3"));
    CHECK(forest_in(ui.editor().picture().snapshot) == Cost::points(3));
    CHECK(ui.map() == mistuned);

    ui.click("Apply");
    CHECK(forest_in(ui.editor().document().snapshot()) == Cost::points(3));
    CHECK(ui.map().rulebook->book != mistuned.rulebook->book);
    CHECK_FALSE(ui.shows("2 to 3"));
    ui.key("Ctrl+Z");
    CHECK(ui.map() == mistuned);
}

TEST_CASE_FIXTURE(BorderWar, "a conflict leads to its chapter, its unit and its cell") {
    cheapen_forest_and_tick_it();
    ui.enter("most cavalry/forest", "2");
    ui.choose({"Solve", "chapters/02.json: no red cavalry can reach village"});
    CHECK(ui.map().name == "2. Raid on the village");
    CHECK(ui.shows("1 failing"));
    CHECK(ui.tab().selected_unit()->id == UnitId{"raider"});
    CHECK(ui.tab().pinned == Cell{5, 3});
}

TEST_CASE_FIXTURE(BorderWar, "the cost table shows slack, and the sweep where all checks pass") {
    ui.choose({"page Costs", "Slack"});
    CHECK(ui.shows("slack of cavalry/forest: = 3"));
    ui.click(Cell{5, 3});
    ui.choose({"page Sweep", "Swept value", "Cost of forest"});
    CHECK(ui.shows("All checks pass at "));
    for (const auto& [value, passes] : *ui.features().sweeper.trials()) {
        CAPTURE(value);
        CHECK(passes == (value >= Cost::parse("2.75") && value <= Cost::parse("3.5")));
    }
}

TEST_CASE("a selection is pinned as a region, which is named, reshaped and moved with the ground") {
    Driver ui;
    ui.load(sketch({"S.......", "........", "......E."}, 3));
    ui.key("R");
    ui.drag({4, 0}, {5, 1});
    ui.choose({"Pin a check", "no blue unit can reach the selection", "page Regions"});
    ui.enter("name of region", "fort");
    CHECK(describe(ui.map().expectations.at(0)) == "no blue unit can reach fort");
    CHECK(ui.readings().regions->at(0).cells.size() == 4);
    CHECK(ui.features().checks.failures() == 0);

    ui.click("Select fort");
    ui.drag({4, 0}, {3, 0});
    CHECK(ui.map().regions.at(0).cells == CellSet{CellRect{{3, 0}, 2, 2}});
    CHECK(ui.shows("1 failing"));
    CHECK(ui.shows("hero to 3,0: reachable for 3 points"));

    ui.drag({7, 0}, {7, 1});
    ui.click("Give fort the selected cells");
    CHECK(ui.features().checks.failures() == 0);
    ui.choose({"Expected Unit", "hero"});
    CHECK(describe(ui.map().expectations.at(0)) == "hero cannot reach fort");
    ui.click("Remove fort");
    CHECK(ui.shows("there is no region \"fort\""));
}

TEST_CASE("a safety pin follows its unit") {
    Driver ui;
    ui.load(sketch({"S......E"}, 3));
    ui.click(Cell{0, 0}, ui::Button::right);
    ui.click("Check: hero is safe from red");
    CHECK(ui.features().checks.failures() == 0);
    ui.drag({0, 0}, {3, 0});
    CHECK(ui.features().checks.failures() == 1);
    CHECK(ui.readings().expectations->at(0).outcome.at == Cell{3, 0});
}

} // namespace rangelab::test
