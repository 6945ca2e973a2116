#include "harness/driver.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/files/rulebook_commands.hpp"
#include "editor/game/game_survey.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>

#include <algorithm>

namespace rangelab::test {
namespace {

constexpr editor::Seconds two_looks{2};

/// A copy of the sample game, and a config folder beside it.
struct GameDesk {
    GameDesk() {
        std::filesystem::copy(in_source("examples/border-war"), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path chapter(int number) const {
        return folder.path() / "chapters" / ("0" + std::to_string(number) + ".json");
    }
    void open(Driver& ui, int number) const {
        open_file(ui.editor(), chapter(number));
        ui.settle();
    }
    void replace_in(const std::filesystem::path& file, std::string_view from,
                    std::string_view to) const {
        std::string text = contents_of(file);
        folder.write(file, text.replace(text.find(from), from.size(), to));
    }
    std::string all_text() const {
        std::string text = contents_of(rulebook);
        for (int number = 1; number <= 5; ++number) {
            text += contents_of(chapter(number));
        }
        return text;
    }
    Scenario stored(int number) const { return importers::open_map(chapter(number)).map.scenario; }

    TempFolder folder;
    std::filesystem::path rulebook = folder.path() / "game.json";
    DriverOptions options{.config_folder = folder.path() / "config"};
};

std::string riding_cost(const Scenario& scenario, const char* terrain = "forest") {
    return to_string(Snapshot{scenario}.terrain_cost(ProfileId{"cavalry"}, TerrainId{terrain}));
}

/// "01000": how many fail in each chapter.
std::string failing_by_chapter(Driver& ui) {
    std::string counts;
    for (const editor::SurveyRow& row : ui.features().game.survey()) {
        counts += row.report && row.report->map ? std::to_string(row.report->failing) : "?";
    }
    return counts;
}

bool has_notice(Driver& ui, std::string_view words) {
    return std::ranges::any_of(ui.editor().notices(), [&](const editor::Notice& notice) {
        return notice.text.find(words) != std::string::npos;
    });
}

bool any_tab_is_modified(Driver& ui) {
    return std::ranges::any_of(ui.editor().tabs(),
                               [](const auto& tab) { return tab->authored().is_modified(); });
}

void rename_cavalry(Driver& ui) {
    ui.click("profile cavalry", ui::Button::right);
    ui.enter("Name", "horse");
    ui.key("Esc");
}

} // namespace

TEST_CASE("dragging a shared cost shows which chapters break, and a click opens the failure") {
    const GameDesk desk;
    Driver ui;
    open_file(ui.editor(), desk.rulebook);
    ui.settle();
    CHECK(ui.shows("5 maps, none failing"));
    const render::Point field = ui.find("forest for cavalry").centre();
    ui.move_to(field);
    ui.press();
    for (float step = 1; step < 40 && riding_cost(ui.scenario()) != "2"; step += 1) {
        ui.move_to(field - render::Point{3 * step, 0});
    }
    REQUIRE(ui.editor().document().in_gesture());
    CHECK(failing_by_chapter(ui) == "01010");
    CHECK(ui.shows("2 of 5 maps failing"));
    CHECK(ui.shows("9 ranges changed"));
    ui.release();

    ui.click("map chapters/04.json");
    CHECK(ui.tab().title() == "04.json");
    CHECK(riding_cost(ui.scenario()) == "2");
    CHECK(ui.editor().side_panel().is_open(editor::checks_dock));
    CHECK(ui.features().checks.opened_entry() == 1);

    ui.click("tab 01.json");
    ui.key("Ctrl+Z");
    CHECK(failing_by_chapter(ui) == "00000");
    CHECK_FALSE(any_tab_is_modified(ui));
}

TEST_CASE("saving a shared edit writes the rulebook, and leaves other tabs' own edits unsaved") {
    const GameDesk desk;
    Driver ui;
    desk.open(ui, 2);
    ui.editor().edit("Name", [](io::Map& map) { map.name = "Unsaved"; });
    desk.open(ui, 3);
    desk.open(ui, 1);
    const std::string second = contents_of(desk.chapter(2));
    ui.enter("forest for cavalry", "5");
    ui.key("Ctrl+S");
    CHECK(riding_cost(desk.stored(4)) == "5");
    CHECK(contents_of(desk.chapter(2)) == second);
    CHECK(editor::tab_saved_in(ui.editor(), desk.chapter(2))->authored().is_modified());
    CHECK_FALSE(editor::tab_saved_in(ui.editor(), desk.chapter(3))->authored().is_modified());
    ui.wait(two_looks);
    CHECK(ui.editor().question() == nullptr);
}

TEST_CASE("an override stays in its map, and is given up again") {
    const GameDesk desk;
    Driver ui;
    desk.open(ui, 2);
    ui.click("cavalry shared", ui::Button::right);
    ui.click("Override in this map");
    ui.enter("forest for cavalry", "2");
    CHECK(failing_by_chapter(ui) == "01000");
    ui.key("Ctrl+S");
    CHECK(riding_cost(desk.stored(2)) == "2");
    CHECK(riding_cost(desk.stored(4)) == "3");
    ui.click("cavalry overridden here", ui::Button::right);
    ui.click("Use the rulebook's");
    CHECK(riding_cost(ui.scenario()) == "3");

    desk.open(ui, 5);
    ui.choose({"page Rules", "standing of zoc", "Share with all maps"});
    ui.key("Ctrl+S");
    CHECK(desk.stored(1).rules.zoc == ZoneOfControl::stop);
}

TEST_CASE("a renaming reaches every map, open or not, and is undone even after a save") {
    const GameDesk desk;
    const std::string before = desk.all_text();
    Driver ui;
    desk.open(ui, 2);
    desk.open(ui, 1);
    rename_cavalry(ui);
    CHECK(failing_by_chapter(ui) == "00000");
    CHECK(desk.all_text() == before);
    ui.key("Ctrl+S");
    CHECK(desk.all_text().find("cavalry") == std::string::npos);
    ui.wait(two_looks);
    CHECK_FALSE(any_tab_is_modified(ui));
    CHECK_FALSE(has_notice(ui, "Reloaded"));

    desk.open(ui, 4);
    CHECK_FALSE(ui.tab().authored().is_modified());
    ui.click("tab 01.json");
    ui.key("Ctrl+Z");
    ui.key("Ctrl+S");
    CHECK(desk.all_text() == before);
}

TEST_CASE("undoing a deletion brings back the cells of every map") {
    const GameDesk desk;
    const std::string before = desk.all_text();
    Driver ui;
    desk.open(ui, 2);
    desk.open(ui, 1);
    ui.click("terrain forest", ui::Button::right);
    ui.click("Delete terrain");
    ui.key("Ctrl+S");
    CHECK(desk.stored(4).board.terrain_at({4, 0})->id == TerrainId{"plain"});
    ui.wait(two_looks);
    ui.key("Ctrl+Z");
    ui.key("Ctrl+S");
    CHECK(desk.all_text() == before);
}

TEST_CASE("a renaming that one map cannot follow is refused") {
    const GameDesk desk;
    SUBCASE("since it has an entry of that name") {
        desk.replace_in(desk.chapter(3), R"("units")", R"("profiles": [{"id": "horse"}], "units")");
    }
    SUBCASE("since it cannot be read") {
        desk.folder.write(desk.chapter(3), "{");
    }
    Driver ui;
    desk.open(ui, 1);
    rename_cavalry(ui);
    CHECK(has_notice(ui, "03.json"));
    CHECK(riding_cost(ui.scenario()) == "3");
    CHECK_FALSE(any_tab_is_modified(ui));
}

TEST_CASE("a rulebook that changes on disk is followed, or asked about") {
    const GameDesk desk;
    Driver ui;
    desk.open(ui, 1);
    desk.replace_in(desk.rulebook, R"("forest": 3)", R"("forest": 2.0)");
    ui.wait(two_looks);
    CHECK(failing_by_chapter(ui) == "01010");
    CHECK_FALSE(any_tab_is_modified(ui));

    ui.enter("forest for cavalry", "7");
    desk.replace_in(desk.rulebook, R"("forest": 2.0)", R"("forest": 4)");
    ui.wait(two_looks);
    SUBCASE("reloaded") {
        ui.click("Reload");
        CHECK(riding_cost(ui.scenario()) == "4");
        ui.key("Ctrl+Z");
        CHECK(riding_cost(ui.scenario()) == "7");
    }
    SUBCASE("kept") {
        ui.click("Keep my version");
        ui.key("Ctrl+S");
        CHECK(riding_cost(desk.stored(1)) == "4");
        ui.click("Overwrite");
        CHECK(riding_cost(desk.stored(1)) == "7");
        CHECK(contents_of(os::backup_of(desk.rulebook)).find(R"("forest": 4)") !=
              std::string::npos);
    }
}

TEST_CASE("a missing or broken rulebook is named, and nothing is lost") {
    const GameDesk desk;
    const std::string book = contents_of(desk.rulebook);
    Driver ui;
    SUBCASE("while a map is open") {
        desk.open(ui, 1);
        desk.folder.write(desk.rulebook, "{");
        ui.wait(two_looks);
        CHECK(has_notice(ui, "game.json"));
        CHECK(ui.tab().has_unsaved_work());
        desk.folder.write(desk.rulebook, book);
        ui.wait(two_looks);
        CHECK_FALSE(ui.tab().has_unsaved_work());
        std::filesystem::remove(desk.rulebook);
        ui.wait(two_looks);
        ui.key("Ctrl+S");
        CHECK(contents_of(desk.rulebook) == book);
    }
    SUBCASE("when a map is opened") {
        const std::filesystem::path moved = desk.folder.path() / "moved.json";
        std::filesystem::rename(desk.rulebook, moved);
        open_file(ui.editor(), desk.chapter(1));
        REQUIRE(ui.editor().question() != nullptr);
        CHECK(ui.editor().question()->text.find("game.json") != std::string::npos);
        ui.editor().answer(0);
        ui.editor().take_file_request()->chosen(moved);
        ui.settle();
        ui.key("Ctrl+S");
        CHECK(riding_cost(desk.stored(1)) == "3");
    }
}

TEST_CASE("unsaved edits to a rulebook are recovered, renamings and all") {
    const GameDesk desk;
    {
        Driver ended{desk.options};
        desk.open(ended, 2);
        desk.open(ended, 1);
        ended.enter("forest for cavalry", "5");
        rename_cavalry(ended);
        ended.wait(two_looks);
    }
    Driver ui{desk.options};
    ui.click("Recover");
    ui.wait(two_looks);
    CHECK(ui.editor().question() == nullptr);
    ui.key("Ctrl+S");
    CHECK(desk.all_text().find("cavalry") == std::string::npos);
    CHECK(Snapshot{desk.stored(4)}.terrain_cost(ProfileId{"horse"}, TerrainId{"forest"}) ==
          Cost::points(5));
}

TEST_CASE("the table, the canvas and the checks follow the variant") {
    const GameDesk desk;
    Driver ui;
    desk.open(ui, 1);
    ui.choose({"Variant", "rain"});
    CHECK(riding_cost(ui.editor().picture().snapshot.scenario(), "ford") == "5");
    CHECK(failing_by_chapter(ui) == "10100");
    CHECK(ui.features().checks.failures() == 1);

    ui.tab().begin_sandbox();
    CHECK(riding_cost(ui.scenario(), "ford") == "5");
    ui.tab().end_sandbox();

    ui.enter("ford for cavalry", "2");
    CHECK(riding_cost(ui.editor().picture().snapshot.scenario(), "ford") == "2");
    CHECK(riding_cost(ui.scenario(), "ford") == "3");
    CHECK(io::own_tables(ui.map()) == io::Tables{});

    ui.click("Edit the variant");
    ui.enter("Variant name", "storm");
    ui.key("Esc");
    ui.key("Ctrl+S");
    CHECK(desk.all_text().find(R"("variant": "storm")") != std::string::npos);
    ui.click("Back to the plain rules");
    CHECK(failing_by_chapter(ui) == "00000");
}

TEST_CASE("a rulebook is made from one map, and others are attached, started and detached") {
    const TempFolder folder;
    const std::filesystem::path rulebook = folder.path() / "game.json";
    const auto listed = [&] { return importers::open_rulebook(rulebook).book.maps; };
    Driver ui;
    const auto open_new = [&](const char* name, std::int32_t move) {
        open_file(ui.editor(), folder.write(name, io::write_map({sketch({"S.f."}, move)})));
        ui.settle();
    };
    open_new("a.json", 5);
    make_rulebook_at(ui.editor(), rulebook);
    ui.key("Ctrl+S");
    CHECK(contents_of(folder.path() / "a.json").find("terrains") == std::string::npos);

    open_new("b.json", 2);
    attach_to_rulebook(ui.editor(), rulebook);
    ui.settle();
    CHECK(ui.shows("move: 2 here, 5 in the rulebook"));
    ui.click("Use the rulebook's");
    CHECK(ui.scenario().profiles[0].move == Cost::points(5));
    ui.key("Ctrl+S");

    ui.key("Ctrl+N");
    ui.click("Create");
    CHECK(io::own_tables(ui.map()) == io::Tables{});
    save_tab(ui.editor(), ui.tab().id());
    ui.editor().take_file_request()->chosen(folder.path() / "c.json");
    CHECK(listed() == std::vector<std::string>{"a.json", "b.json", "c.json"});

    ui.click("tab b.json");
    ui.editor().run("export.whole");
    ui.editor().take_file_request()->chosen(folder.path() / "sent.json");
    CHECK(io::read_map(contents_of(folder.path() / "sent.json"), "").map == io::whole(ui.map()));
    ui.editor().run("rulebook.detach");
    ui.key("Ctrl+S");
    CHECK(listed() == std::vector<std::string>{"a.json", "c.json"});
    ui.wait(two_looks);
    ui.click("tab a.json");
    CHECK(failing_by_chapter(ui) == "00");
    CHECK_FALSE(any_tab_is_modified(ui));
}

} // namespace rangelab::test
