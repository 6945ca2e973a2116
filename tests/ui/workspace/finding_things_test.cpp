#include "harness/ground_rows.hpp"

#include "editor/session/blank_map.hpp"
#include "editor/session/text_search.hpp"
#include "maps/catalogue.hpp"
#include "ui/kit/context.hpp"

namespace rangelab::test {

TEST_CASE("the command palette finds an action by words in any order, and runs it") {
    Driver ui;
    ui.key("Ctrl+Shift+P");
    ui.type(U"THEME li");
    ui.key("Enter");
    CHECK(ui.editor().settings().theme == editor::ThemeChoice::light);
    CHECK_FALSE(ui.shows("Commands"));

    ui.key("Ctrl+Shift+P");
    ui.type(U"mirror");
    ui.key("Down");
    ui.key("Enter");
    CHECK(ui.tab().palette.symmetry == edits::SymmetryKind::top_bottom);

    ui.key("Ctrl+Shift+P");
    ui.type(U"resize");
    ui.click("command map.resize");
    CHECK(ui.shows("Resize the map"));
}

TEST_CASE("the command palette does not run what is disabled, and Escape closes it") {
    Driver ui;
    ui.key("Ctrl+Shift+P");
    ui.type(U"crop selection");
    ui.key("Enter");
    CHECK(ui.shows("Not available"));
    ui.key("Esc");
    CHECK_FALSE(ui.shows("Commands"));
}

TEST_CASE("a search ignores case in Latin, Greek and Cyrillic") {
    for (const char* words : {"éCLAIREUR", "οπλ", "ЛУЧНИК ёж"}) {
        CHECK(editor::SearchQuery{words}.score("Éclaireur Οπλίτης лучник Ёж") > 0);
    }
    CHECK(editor::SearchQuery{"лучник \xFF"}.score("лучник") == 0);
}

TEST_CASE("the shortcut sheet lists every action's keys") {
    Driver ui;
    ui.key("F1");
    for (const editor::Action& action : ui.editor().actions().all()) {
        CAPTURE(action.id);
        CHECK(
            (action.shortcuts.empty() ||
             std::ranges::count(ui.landmarks(), action.shortcut_text(), &ui::Landmark::name) > 0));
    }
}

TEST_CASE("a first run offers the tour, once") {
    Driver ui{{.first_run = true}};
    ui.click("Take the tour");
    CHECK(ui.shows(maps::shipped_map("tour").scenes.front().caption));
    CHECK_FALSE(ui.editor().settings().first_run);
}

TEST_CASE("a first run offers the gallery, which opens any of the shipped maps") {
    Driver ui{{.size = {1280, 720}, .first_run = true}};
    CHECK(ui.readings().range);
    ui.click("Demo maps...");
    for (const maps::ShippedMap& shipped : maps::catalogue()) {
        CHECK(ui.shows("demo " + std::string{shipped.id}));
    }
    ui.click("demo wesnoth");
    CHECK(ui.map() == maps::shipped_map("wesnoth"));
    CHECK_FALSE(ui.editor().settings().first_run);
}

TEST_CASE("the minimap shows once the map is out of sight, and steers the view") {
    Driver ui;
    ui.load(plain_field(60, 40));
    CHECK_FALSE(ui.shows("minimap"));
    for (int step = 0; step < 5; ++step) {
        ui.key("Ctrl+=");
    }
    ui.key("2");
    const render::Box box = ui.find("minimap");
    ui.move_to(box.min + box.size() * 0.9F);
    ui.press();
    ui.release();
    CHECK(ui.tab().camera.centre.x == doctest::Approx(55).epsilon(0.05));
    CHECK(ui.tab().camera.centre.y == doctest::Approx(37).epsilon(0.05));
    CHECK(ui.tab().document().history().size() == 0);
}

TEST_CASE("the history list jumps back and forth") {
    Driver ui;
    ui.load(plain_field(4, 1));
    ui.key("2");
    for (const Cell cell : CellRect{{}, 3, 1}) {
        ui.click(cell);
    }
    ui.key("Ctrl+H");
    ui.click("step 1");
    CHECK(ground_rows(ui.scenario()) == "f...");
    ui.click("step 3");
    CHECK(ground_rows(ui.scenario()) == "fff.");
    ui.click("step 0");
    CHECK_FALSE(ui.tab().document().is_modified());
}

} // namespace rangelab::test
