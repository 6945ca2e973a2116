#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

io::Map ground_for_scenes() {
    io::Map map{.scenario = sketch({"S.A.~..", ".....E."}, 4)};
    map.scenario.profiles.push_back({.id = ProfileId{"slow"}, .move = Cost::points(1)});
    map.scenario.occupancy.units.back().hidden = true;
    return map;
}

Cell shown_start(Driver& ui) {
    return ui.readings().range->field.start();
}

/// How many cells the range has, on the canvas and on the one beside it.
std::pair<std::size_t, std::size_t> stops_side_by_side(Driver& ui) {
    const std::optional<editor::Picture> beside = ui.features().comparer.beside();
    return {ui.readings().range->stops, beside ? beside->readings.range->stops : 0};
}

} // namespace

TEST_CASE("scenes: units stand where they were saved, and showing that edits nothing") {
    Driver ui;
    ui.load(ground_for_scenes());
    ui.tab().pinned = Cell{3, 1};
    ui.hover(Cell{1, 1});
    ui.key("Shift+F5");
    CHECK(ui.map().scenes.at(0).target == Cell{3, 1});
    ui.click("Close the scene");
    ui.drag({0, 0}, {1, 1});
    const io::Map moved = ui.map();

    ui.click("1.  Scene 1");
    CHECK(shown_start(ui) == Cell{0, 0});
    CHECK(ui.tab().pinned == Cell{3, 1});
    CHECK(ui.shows("1 unit elsewhere"));
    CHECK(ui.map() == moved);

    SUBCASE("in a presentation too") {
        ui.key("F5");
        CHECK(shown_start(ui) == Cell{0, 0});
        ui.drag({0, 0}, {1, 1});
        CHECK(shown_start(ui) == Cell{1, 1});
        ui.key("Esc");
        CHECK(shown_start(ui) == Cell{0, 0});
        CHECK(ui.map() == moved);
    }
    SUBCASE("one is dragged from where it shows") {
        ui.drag({0, 0}, {3, 0});
        CHECK(shown_start(ui) == Cell{3, 0});
        CHECK(ui.unit("hero").at == Cell{3, 0});
    }
    SUBCASE("the scene can follow the map instead") {
        ui.click("Keep where the units stand");
        CHECK(shown_start(ui) == Cell{1, 1});
        CHECK(ui.map().scenes[0].positions.empty());
    }
}

TEST_CASE("scenes: each kind of comparison is saved, presented and shared") {
    Driver ui{{.adapt_host = [](editor::Host& host) { host.page_address = "file:///page.html"; }}};
    editor::Comparer& comparer = ui.features().comparer;
    const editor::Rival earlier = editor::Baseline{{Snapshot{sketch({"S~A.~..", ".....E."}, 3)}}};
    for (const editor::Rival& rival :
         {earlier, editor::Rival{ProfileId{"slow"}}, editor::Rival{editor::NobodyHidden{}},
          editor::Rival{editor::OtherPolicy{"ally", "block"}}}) {
        CAPTURE(rival.index());
        ui.load(ground_for_scenes());
        comparer.settings() = {rival, true};
        ui.key("Shift+F5");
        const auto wanted = stops_side_by_side(ui);
        REQUIRE(wanted.second > 0);
        ui.editor().run("share.link");

        ui.load(io::read_map(io::write_map(ui.map()), "saved.json").map);
        ui.key("F5");
        CHECK(stops_side_by_side(ui) == wanted);
        ui.key("Esc");
        CHECK_FALSE(comparer.is_on());

        const std::string link = ui.clipboard();
        ui.features().sharing.open(editor::read_shared_text(link.substr(link.find('#') + 1)));
        ui.settle();
        CHECK(stops_side_by_side(ui) == wanted);
    }
}

TEST_CASE("scenes: the user's own comparison waits until the scene is closed") {
    io::Map map = ground_for_scenes();
    map.scenes = {{.name = "Plain", .unit = UnitId{"hero"}},
                  {.name = "Slow",
                   .unit = UnitId{"hero"},
                   .comparison = io::SavedComparison{ProfileId{"slow"}}}};
    Driver ui;
    ui.load(map);
    editor::Comparer& comparer = ui.features().comparer;
    comparer.pin_baseline();
    const editor::CompareSettings own = comparer.settings();
    ui.choose({"page Scenes", "2.  Slow"});
    CHECK(ui.readings().comparison);
    CHECK(comparer.caption() == "As slow");
    ui.click("1.  Plain");
    CHECK_FALSE(comparer.is_on());
    ui.click("Close the scene");
    CHECK(comparer.settings() == own);
}

TEST_CASE("scenes: what a baseline cannot keep is said") {
    Driver ui;
    ui.load(ground_for_scenes());
    ui.features().comparer.pin_baseline();
    ui.editor().edit("Raise", [](io::Map& map) { map.scenario.board.tiles.set_height({}, {1}); });
    ui.key("Shift+F5");
    CHECK(ui.shows("differs in: heights"));
}

TEST_CASE("the tour: after its scenes the user paints, changes a cost, pins a check and imports") {
    const TempFolder config;
    Driver ui{{.size = {1280, 720}, .config_folder = config.path(), .first_run = true}};
    ui.click("Take the tour");
    for (std::size_t scene = 0; scene < 10; ++scene) {
        CHECK_FALSE(ui.shows("1 of 4"));
        ui.key("Right");
    }
    REQUIRE(ui.shows("1 of 4: Paint"));
    ui.drag({4, 6}, {6, 6});
    CHECK(ui.scenario().board.terrain_at({5, 6})->id == TerrainId{"road"});

    REQUIRE(ui.shows("2 of 4: Change a cost"));
    const std::size_t stops = ui.readings().range->stops;
    ui.click("forest for infantry");
    ui.type(U"1");
    ui.key("Enter");
    CHECK(ui.readings().range->stops > stops);

    REQUIRE(ui.shows("3 of 4: Pin a check"));
    ui.click(Cell{2, 6}, ui::Button::right);
    ui.click("Check: captain can reach 2,6");

    REQUIRE(ui.shows("4 of 4: Import a level"));
    ui.click("Import the sample level");
    CHECK_FALSE(ui.shows("That was the tour"));
    ui.click("Import");
    CHECK(ui.readings().range);
    CHECK(ui.unit("scout").at == Cell{3, 4});
    CHECK(std::ranges::none_of(ui.editor().notices(), &editor::Notice::is_problem));

    REQUIRE(ui.shows("That was the tour"));
    ui.click("End the tour");
    CHECK_FALSE(ui.shows("That was the tour"));
}

TEST_CASE("the tour: an exercise can be skipped, and closing its map ends it") {
    Driver ui;
    ui.choose({"Help", "Take the tour"});
    ui.key("Esc");
    ui.click("Skip this");
    CHECK(ui.shows("2 of 4"));
    ui.key("Ctrl+W");
    CHECK_FALSE(ui.features().tour.exercise());
}

} // namespace rangelab::test
