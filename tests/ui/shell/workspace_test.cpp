#include "harness/ground_rows.hpp"
#include "ui/kit/widgets.hpp"

#include <set>

namespace rangelab::test {
namespace {

constexpr render::Point laptop_window{1280, 720};

bool is_in_sight(Driver& ui, std::string_view name) {
    return std::ranges::any_of(ui.landmarks(), [&](const ui::Landmark& mark) {
        return mark.name == name && mark.visible;
    });
}

std::size_t count_starting_with(Driver& ui, std::string_view start) {
    return static_cast<std::size_t>(std::ranges::count_if(
        ui.landmarks(), [&](const ui::Landmark& mark) { return mark.name.starts_with(start); }));
}

} // namespace

TEST_CASE("the first screen has five switches and four pages, and both costs and checks") {
    Driver ui{{.size = laptop_window}};
    CHECK(count_starting_with(ui, "overlay.") == 5);
    CHECK(count_starting_with(ui, "page ") == 4);
    CHECK(is_in_sight(ui, "cost of swamp"));
    CHECK(is_in_sight(ui, describe(ui.map().expectations.front())));
    CHECK(is_in_sight(ui, "all 6 hold"));
}

TEST_CASE("no bar wraps on a laptop, with any tool, page or overlay, or with many maps open") {
    Driver ui{{.size = laptop_window}};
    ui.load(plain_field(8, 6));
    const render::Box canvas = ui.bench().canvas_box();
    const auto check_still = [&](std::string_view what) {
        CAPTURE(what);
        CHECK(ui.bench().canvas_box() == canvas);
        CHECK(ui.find("workspace.Show").max.x <= laptop_window.x);
    };
    for (const editor::Action& action : ui.editor().actions().all()) {
        // The mobility map brings a strip of its own.
        if (action.id.starts_with("tool.") ||
            (action.id.starts_with("overlay.") && action.id != "overlay.mobility")) {
            ui.editor().run(action);
            ui.settle();
            check_still(action.id);
        }
    }
    CHECK(ui.find("More overlays").max.x <= canvas.max.x);
    for (const editor::Workspace& workspace : editor::workspace_table()) {
        ui.click("workspace." + std::string{workspace.title});
        CHECK(count_starting_with(ui, "page ") == workspace.pages.size());
        for (const std::string_view page : workspace.more_pages) {
            ui.click("page " + std::string{page});
            CHECK(ui.editor().shows_page(page));
            CHECK(ui.find("More pages").max.x <= laptop_window.x);
        }
    }
    for (std::int32_t number = 1; number <= 12; ++number) {
        ui.editor().add_tab({.scenario = plain_field(8, 6),
                             .name = "The long march, part " + std::to_string(number)});
    }
    ui.settle();
    check_still("many maps");
    CHECK(is_in_sight(ui, "tab The long march, part 12"));
    ui.choose({"All open maps", "The long march, part 1"});
    CHECK(is_in_sight(ui, "tab The long march, part 1"));
}

TEST_CASE("every overlay and tool is on its bar or in a menu there") {
    Driver ui{{.size = laptop_window}};
    ui.load(plain_field(4, 4));
    for (const render::OverlayInfo& info : render::overlay_table()) {
        const bool before = ui.tab().view.shows(info.overlay);
        ui.click("overlay." + std::string{info.id});
        CHECK(ui.tab().view.shows(info.overlay) != before);
    }
    std::set<std::string> offered;
    for (const char* family :
         {"More ways to paint", "More ways to select", "More things to place"}) {
        ui.click(family);
        for (const ui::Landmark& mark : ui.landmarks()) {
            offered.insert(mark.name);
        }
        ui.key("Esc");
    }
    for (const editor::Action& action : ui.editor().actions().all()) {
        CAPTURE(action.id);
        CHECK((!action.id.starts_with("tool.") || offered.contains(action.id)));
    }
}

TEST_CASE("a workspace comes back as it was left, and a page stays in it if it can") {
    Driver ui;
    editor::SidePanel& panel = ui.editor().side_panel();
    ui.click("page Sweep");
    ui.key("Ctrl+2");
    CHECK((panel.page() == "Why" && panel.is_open(editor::cell_dock)));
    CHECK_FALSE(panel.is_open(editor::checks_dock));
    ui.editor().run("map.rules");
    CHECK(panel.workspace().title == "Debug");
    ui.key("Ctrl+1");
    CHECK((panel.page() == "Sweep" && panel.is_open(editor::checks_dock)));
    ui.editor().run("show.scenes");
    CHECK(panel.workspace().title == "Show");
}

TEST_CASE("a check that begins to fail scrolls into sight, and is told with the panels hidden") {
    io::Map map{.scenario = plain_field(30, 2)};
    map.scenario.occupancy = sketch({"S"}).occupancy;
    map.expectations.assign(20, {.at = {1, 0}, .unit = UnitId{"hero"}});
    map.expectations.push_back({.at = {5, 0}, .unit = UnitId{"hero"}});
    const std::string last = describe(map.expectations.back());
    Driver ui{{.size = laptop_window}};
    ui.load(map);
    CHECK_FALSE(is_in_sight(ui, last));
    ui.enter("Move", "4");
    CHECK(is_in_sight(ui, last));
    ui.key("Tab");
    ui.click("1 failing, of 21");
    CHECK(is_in_sight(ui, last));
}

TEST_CASE("the answer to why not is copied as text, or kept on the map to be shared") {
    Scenario scenario = sketch({"SA."});
    scenario.rules.ally = Passage::block;
    Driver ui;
    ui.load(scenario);
    ui.hover(Cell{2, 0});
    ui.key("F2");
    ui.click("Copy the answer");
    CHECK(ui.clipboard().find("hero from 0,0 to 2,0: " + ui.readings().explanation->sentence) !=
          std::string::npos);
    CHECK(ui.clipboard().find("\n- ") != std::string::npos);
    ui.click("Send it...");
    CHECK(ui.shows("PNG picture..."));
    REQUIRE(ui.readings().explanation);
    CHECK(ui.readings().explanation->target == Cell{2, 0});
}

TEST_CASE("no page shows a rule or a grid as the file spells it") {
    Scenario scenario = sketch({"SA.E"});
    scenario.rules.ally = Passage::block;
    Driver ui;
    ui.load(scenario);
    ui.click(Cell{2, 0});
    ui.editor().run("analyse.policies");
    for (const editor::Workspace& workspace : editor::workspace_table()) {
        for (const auto pages : {workspace.pages, workspace.more_pages}) {
            for (const std::string_view page : pages) {
                ui.click("page " + std::string{page});
                for (const std::string_view spelling : {"square4", "ally =", "ally to", "zoc "}) {
                    CAPTURE(page);
                    CAPTURE(spelling);
                    CHECK_FALSE(ui.shows(spelling));
                }
            }
        }
    }
}

} // namespace rangelab::test
