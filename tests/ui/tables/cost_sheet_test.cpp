#include "editor/tables/cost_clipboard.hpp"
#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"
#include "ui/kit/context.hpp"
#include "ui/tables/sheet_layout.hpp"

#include <rangelab/base/text.hpp>

#include <array>

namespace rangelab::test {
namespace {

/// Three terrains for two profiles, of which the second extends the first.
Scenario foot_and_horse() {
    Scenario scenario = sketch({"S..."});
    scenario.board.terrains = {{.id = TerrainId{"plain"}},
                               {.id = TerrainId{"forest"}, .cost = Cost::points(2)},
                               {.id = TerrainId{"hill"}, .cost = Cost::points(3)}};
    scenario.profiles = {
        {.id = ProfileId{"foot"}, .move = Cost::points(5)},
        {.id = ProfileId{"horse"}, .extends = ProfileId{"foot"}, .move = Cost::points(7)}};
    scenario.occupancy.units.front().profile = ProfileId{"foot"};
    return scenario;
}

Scenario long_named_tables() {
    Scenario scenario = foot_and_horse();
    for (int number = 4; number <= 25; ++number) {
        scenario.board.terrains.push_back(
            {.id = TerrainId{"deep_forest_with_clearing_" + std::to_string(number)}});
    }
    for (const char* name :
         {"heavy_armoured_knight", "promoted_wyvern_lord", "mounted_longbow_archer",
          "FalconPegasusKnight", "imperial siege engineer", "wandering_swordmaster",
          "dark_flier_of_the_north", "berserker_chieftain", "troubadour_on_foot",
          "great_shield_general"}) {
        scenario.profiles.push_back({.id = ProfileId{name}});
    }
    return scenario;
}

struct SheetUser {
    SheetUser() { ui.load(foot_and_horse()); }

    /// Every event at once, as when the frame before them was slow.
    void strike(std::string_view keys) {
        for (const std::string_view word : base::split(keys, " ")) {
            const editor::Shortcut pressed = editor::shortcut(word);
            ui.send(pressed.modifiers);
            ui.send(ui::KeyChanged{pressed.key, true});
            if (word.size() == 1) {
                ui.send(ui::Typed{static_cast<char32_t>(word.front())});
            }
            ui.send(ui::KeyChanged{pressed.key, false});
        }
        ui.send(editor::Modifiers{});
        ui.settle();
    }
    void paste(std::string text) {
        ui.clipboard() = std::move(text);
        ui.key("Ctrl+V");
    }
    /// What shows, with "/" between rows.
    std::string table() {
        const editor::CostSheet sheet{ui.editor()};
        std::string text =
            block_as_text(sheet, sheet.cursor().whole_sheet(), editor::DecimalMark::point);
        text.pop_back();
        std::ranges::replace(text, '\t', ' ');
        std::ranges::replace(text, '\n', '/');
        return text;
    }
    std::string cursor() {
        const editor::CostSheet sheet{ui.editor()};
        return sheet.key_at(sheet.cursor().at()).name();
    }
    bool has_keyboard() const { return ui.shows("The cost table has the keyboard"); }
    bool is_in_sight(std::string_view landmark) const {
        return std::ranges::any_of(ui.landmarks(), [&](const ui::Landmark& mark) {
            return mark.name == landmark && mark.visible;
        });
    }
    std::size_t steps() { return ui.tab().document().history().size(); }
    std::string notice() {
        return ui.editor().notices().empty() ? "" : ui.editor().notices().back().text;
    }

    Driver ui{{.size = {1280, 720}}};
};

} // namespace

TEST_CASE_FIXTURE(SheetUser, "sheet: fast typing goes along with Tab, and Enter returns below") {
    ui.click("plain for foot");
    strike("1 , 5 Tab 2 Enter 4 Tab - Enter Down 6 Up");
    CHECK(table() == " 5 7/1 1.5 2/2 4 blocked/3 6 6");
    CHECK(cursor() == "forest for foot");
    CHECK(steps() == 5);
    CHECK(ui.editor().chrome == editor::Chrome::full);
    CHECK(ui.editor().tool().info().id == "select");

    strike("Shift+Tab Shift+Tab");
    CHECK(cursor() == "plain for horse");
    strike("Ctrl+End Tab Home Shift+Enter");
    CHECK(cursor() == "cost of forest");
}

TEST_CASE_FIXTURE(SheetUser, "sheet: F2 edits in place, and Escape or undo drops what is typed") {
    ui.click("cost of forest");
    strike("F2 5 Left . Home 1 Delete Enter");
    CHECK(table() == " 5 7/1 1 1/1.5 1.5 1.5/3 3 3");
    strike("9 Esc 8 Ctrl+Z Right F2 Enter");
    CHECK(steps() == 1);
    CHECK(has_keyboard());
    strike("Ctrl+Z");
    CHECK(ui.scenario() == foot_and_horse());
}

TEST_CASE_FIXTURE(SheetUser, "sheet: plain keys are shortcuts again once it lets go") {
    CHECK_FALSE(has_keyboard());
    ui.click("hill for horse");
    REQUIRE(has_keyboard());
    SUBCASE("by Escape") {
        strike("4 Enter Esc");
        CHECK(ui.tab().selected_unit() != nullptr);
    }
    SUBCASE("by a click on the map, which keeps what was typed") {
        strike("4");
        ui.click(Cell{0, 0});
    }
    CHECK_FALSE(has_keyboard());
    strike("2");
    CHECK(ui.tab().palette.terrain == TerrainId{"forest"});
    CHECK(table() == " 5 7/1 1 1/2 2 2/3 3 4");
}

TEST_CASE_FIXTURE(SheetUser,
                  "sheet: a refusal names its cell, and the next number lands in its own") {
    ui.click("cost of plain");
    strike("2 Tab 0 Tab 4 Enter");
    CHECK(notice() == "plain for foot: expected a number above 0");
    CHECK(table() == " 5 7/2 2 4/2 2 2/3 3 3");
    strike("Ctrl+Home 3 Tab");
    CHECK(notice().starts_with("base of move: only a terrain"));
    strike("- Tab");
    CHECK(notice() == "move for foot: expected a number from 0");
}

TEST_CASE_FIXTURE(SheetUser, "sheet: a block is chosen, copied, filled and cleared") {
    SUBCASE("with keys") {
        ui.click("forest for foot");
        strike("Shift+Right Shift+Down");
    }
    SUBCASE("with Shift and a click") {
        ui.click("hill for horse");
        ui.hold({.shift = true});
        ui.click("forest for foot");
    }
    SUBCASE("with a drag that is not sideways") {
        const render::Point start = ui.find("forest for foot").centre();
        ui.move_to(start);
        ui.press();
        ui.move_to(start + render::Point{2, 8});
        ui.hover("hill for horse");
        ui.release();
    }
    strike("Ctrl+C");
    CHECK(ui.clipboard() == "2\t2\n3\t3\n");
    strike("2 . 5 Ctrl+Enter");
    CHECK(table() == " 5 7/1 1 1/2 2.5 2.5/3 2.5 2.5");
    ui.click("hill for foot", ui::Button::right);
    ui.click("Copy with decimal commas");
    CHECK(ui.clipboard() == "2,5\t2,5\n2,5\t2,5\n");
    strike("Delete");
    CHECK(ui.scenario() == foot_and_horse());
    paste("4\r\n");
    CHECK(table() == " 5 7/1 1 1/2 4 4/3 4 4");
    CHECK(steps() == 3);
}

TEST_CASE_FIXTURE(SheetUser, "sheet: a name selects its row or column, and Ctrl+D fills down") {
    ui.click("row hill");
    paste("x");
    ui.click("column horse");
    strike("Ctrl+C");
    CHECK(ui.clipboard() == "7\n1\n2\nblocked\n");
    ui.click("plain for foot");
    strike("Ctrl+Shift+Down Ctrl+D");
    CHECK(table() == " 5 7/1 1 1/2 1 1/blocked 1 1");
}

TEST_CASE_FIXTURE(SheetUser, "sheet: text from any spreadsheet pastes alike, as one step") {
    ui.click("forest for foot");
    for (const char* text : {"1.5\t4\n2\tblocked", "1.5\t4\r\n2\t-\r\n", "1,5\t4\r2\tX\r",
                             "\xEF\xBB\xBF 1,50 \t\"4\"\t\r\n2.0\tinf\t\r\n\r\n"}) {
        CAPTURE(text);
        paste(text);
        CHECK(table() == " 5 7/1 1 1/2 1.5 4/3 2 blocked");
        ui.key("Ctrl+Z");
        CHECK(ui.scenario() == foot_and_horse());
    }
    ui.click("cost of forest");
    paste("2,5\r\n3,33333333\r\n");
    CHECK(table() == " 5 7/1 1 1/2.5 2.5 2.5/3.3333 3.3333 3.3333");
    CHECK(notice() == "Rounded 1 number to four decimal places.");
}

TEST_CASE_FIXTURE(SheetUser, "sheet: a paste shows what was pasted, and inherits where it can") {
    ui.click("move for foot");
    strike("Ctrl+A Ctrl+C Ctrl+V");
    CHECK(steps() == 0);
    paste("\t5\t7\n1\t9\t1\n4\t4\t2\n3\t3\t3\n");
    CHECK(table() == " 5 7/1 9 1/4 4 2/3 3 3");
    CHECK(ui.scenario().profiles[0].costs.size() == 1);
    CHECK(ui.scenario().profiles[1].costs.size() == 2);
}

TEST_CASE_FIXTURE(SheetUser, "sheet: a paste with one bad cell changes nothing, and names it") {
    const auto refusals = std::to_array<std::pair<const char*, const char*>>({
        {"1\t2\n3\tslow", R"(hill for horse: expected a number or "blocked", found "slow")"},
        {"1\t0", "forest for horse: expected a number above 0"},
        {"1,250", R"(forest for foot: row 1, column A: "1,250" could be 1.25 or 1250)"},
        {"1\n2\n3", "the clipboard has 3 rows and 1 column, but from forest for foot there is room "
                    "for 2 and 2"},
        {"\r\n", "the clipboard holds no numbers"},
    });
    ui.click("forest for foot");
    for (const auto& [text, cause] : refusals) {
        paste(text);
        CAPTURE(notice());
        CHECK(notice().starts_with(std::string{"Nothing was pasted: "} + cause));
    }
    CHECK(steps() == 0);
}

TEST_CASE("sheet: a paste waits for a clipboard that answers late, as a browser's does") {
    std::function<void()> answer;
    Driver ui{{.adapt_host = [&](editor::Host& host) {
        host.fetch_clipboard = [&](std::function<void()> then) { answer = std::move(then); };
    }}};
    ui.load(foot_and_horse());
    ui.click("cost of hill");
    ui.key("Ctrl+V");
    ui.clipboard() = "6";
    answer();
    CHECK(ui.scenario().board.terrains.back().cost == Cost::points(6));
}

TEST_CASE_FIXTURE(SheetUser,
                  "sheet: the filter keeps rows and columns, and edits reach only those") {
    strike("Ctrl+F H O R S , P L A , H I Enter Ctrl+A 8 Ctrl+Enter");
    CHECK(table() == "8/8");
    strike("Ctrl+F Z Z Enter");
    CHECK(ui.shows("No terrain, tag or profile has that in its name."));
    CHECK_FALSE(has_keyboard());
    strike("Ctrl+F Backspace Down");
    CHECK(table() == " 5 7/1 1 8/2 2 2/3 3 8");
    CHECK(cursor() == "move for foot");
    CHECK(has_keyboard());
}

TEST_CASE_FIXTURE(SheetUser, "sheet: names stay in place and whole while a large table scrolls") {
    ui.load(long_named_tables());
    const float headings = ui.find("column foot").min.y;
    const float names = ui.find("row plain").min.x;
    ui.click("plain for foot");
    strike("Ctrl+End");
    CHECK(is_in_sight("deep_forest_with_clearing_25 for great_shield_general"));
    CHECK_FALSE(is_in_sight("plain for foot"));
    CHECK(is_in_sight("Filter the costs"));
    CHECK(ui.find("column great_shield_general").min.y == headings);
    CHECK(ui.find("row deep_forest_with_clearing_25").min.x == names);

    const editor::CostSheet sheet{ui.editor()};
    const ui::SheetLayout layout{sheet, 320, {80, 43}, 22};
    CHECK(layout.heading(3) == std::vector<std::string>{"heavy", "armoured", "knight"});
    CHECK(layout.heading(6) == std::vector<std::string>{"Falcon", "Pegasus", "Knight"});
    for (std::int32_t column = 0; column <= 12; ++column) {
        CHECK_FALSE(layout.heading(column).back().ends_with("…"));
    }
    for (const char* part :
         {"Add terrain", "Add profile", "Add team", "team blue", "object door"}) {
        CAPTURE(part);
        CHECK(is_in_sight(part));
    }
}

} // namespace rangelab::test
