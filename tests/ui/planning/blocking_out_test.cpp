#include "harness/ground_rows.hpp"
#include "support/places.hpp"

#include <rangelab/io/map_file.hpp>

#include <set>

namespace rangelab::test {
namespace {

/// Counts what it does: a click, a drag, a shortcut, or a field with the key that ends it.
struct CountingDesigner {
    template <class Place> void click(const Place& place) {
        ui.click(place);
        ++actions;
    }
    void drag(std::initializer_list<Cell> way) {
        ui.hover(*way.begin());
        ui.press();
        for (const Cell cell : way) {
            ui.hover(cell);
        }
        ui.release();
        ++actions;
    }
    void key(std::string_view shortcut) {
        ui.key(shortcut);
        ++actions;
    }
    void field(std::u32string_view text, std::string_view ending_key) {
        ui.type(text);
        key(ending_key);
    }

    TempFolder folder;
    Driver ui{{.size = {1280, 720}, .config_folder = folder.path() / "config", .first_run = true}};
    int actions = 0;
};

} // namespace

TEST_CASE_FIXTURE(CountingDesigner,
                  "a chapter with two armies is blocked out in under 45 actions") {
    key("Ctrl+N");
    field(U"The ford", "Tab");
    field(U"20", "Tab");
    field(U"14", "Enter");

    click("terrain water");
    drag({{10, 0}, {10, 13}});
    click("terrain road");
    drag({{0, 7}, {19, 7}});
    click("terrain bridge");
    click(Cell{10, 7});
    click("terrain forest");
    drag({{4, 2}, {7, 2}, {7, 3}, {4, 3}});
    drag({{13, 10}, {16, 10}, {16, 11}, {13, 11}});
    click("terrain hill");
    drag({{13, 2}, {15, 2}, {15, 3}, {13, 3}});

    click("profile infantry");
    click(Cell{2, 7});
    click("Add profile");
    field(U"archer", "Tab");
    field(U"4", "Enter");
    click(Cell{1, 6});
    click("Add profile");
    field(U"cavalry", "Tab");
    field(U"7", "Enter");
    click(Cell{2, 8});
    click("team red");
    click(Cell{17, 8});
    click("profile archer");
    click(Cell{18, 6});
    click("profile infantry");
    click(Cell{17, 7});

    click("forest for cavalry");
    field(U"3", "Enter");
    field(U"-", "Enter");

    key("Ctrl+S");
    field((folder.path() / "ford").u32string(), "Enter");

    CHECK(actions == 36);
    const io::Map saved = io::read_map(contents_of(folder.path() / "ford.json"), "saved").map;
    const Scenario& chapter = saved.scenario;
    CHECK(saved.name == "The ford");
    CHECK(chapter.board.bounds() == CellRect{{}, 20, 14});
    CHECK(ground_rows(chapter).find("....ffff..w..nnn....") != std::string::npos);
    CHECK(ground_rows(chapter).find("==========+=========") != std::string::npos);
    std::set<std::string> armies;
    for (const Unit& unit : chapter.occupancy.units) {
        const Profile& profile = *find_by_id(chapter.profiles, unit.profile);
        armies.insert(unit.team.text() + ' ' + profile.id.text() + ' ' + to_string(*profile.move));
    }
    CHECK(armies == std::set<std::string>{"blue archer 4", "blue cavalry 7", "blue infantry 5",
                                          "red archer 4", "red cavalry 7", "red infantry 5"});
    CHECK(chapter.profiles.back().costs.at(TerrainId{"forest"}) == Cost::points(3));
    CHECK(chapter.profiles.back().costs.at(TerrainId{"swamp"}) == Cost::blocked());
}

TEST_CASE("Tab goes round a dialog's fields, both ways, and a refused size creates nothing") {
    Driver ui;
    ui.load(plain_field(3, 1));
    const auto type_then = [&](std::u32string_view text, std::string_view key) {
        ui.type(text);
        ui.key(key);
    };
    ui.choose({"Map", "Resize..."});
    ui.key("Tab");
    type_then(U"4", "Tab");
    type_then(U"2", "Enter");
    ui.click("Resize");
    CHECK(ground_rows(ui.scenario()) == "..../....");

    ui.key("Ctrl+N");
    ui.key("Shift+Tab");
    type_then(U"9", "Shift+Tab");
    type_then(U"0", "Enter");
    REQUIRE(ui.shows("New map"));
    ui.key("Tab");
    type_then(U"Keep", "Tab");
    type_then(U"8", "Enter");
    CHECK(ui.map().name == "Keep");
    CHECK(ui.scenario().board.bounds() == CellRect{{}, 8, 9});
    CHECK(ui.editor().chrome == editor::Chrome::full);
}

} // namespace rangelab::test
