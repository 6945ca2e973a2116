#include "editor/presenting/scene_viewer.hpp"
#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

using render::Overlay;

io::Map corridor_with_scenes() {
    return {.scenario = sketch({"S.A.~.", "######", "E....."}, 4),
            .scenes = {{.name = "Open", .caption = "Allies pass.", .unit = UnitId{"hero"}},
                       {.name = "Shut",
                        .caption = "Allies block.",
                        .frame = CellRect{{}, 3, 1},
                        .unit = UnitId{"hero"},
                        .rules = {.ally = Passage::block},
                        .notes = {{{2, 0}, "The plug"}}}}};
}

bool in_shown_range(Driver& ui, Cell cell) {
    return ui.readings().range->field.at(cell).has_value();
}

} // namespace

TEST_CASE("scenes: a saved view comes back, and saving it can be undone") {
    Driver ui;
    ui.load(sketch({"S.~..", "....E"}));
    ui.click("overlay.costs");
    ui.hover(Cell{3, 1});
    ui.key("Shift+F5");
    REQUIRE(ui.map().scenes.size() == 1);
    CHECK(ui.map().scenes[0].target == Cell{3, 1});

    ui.click("Close the scene");
    ui.click("overlay.costs");
    ui.click(Cell{4, 1});
    REQUIRE(ui.tab().view.who == render::Who{UnitId{"enemy1"}});
    ui.click("1.  Scene 1");
    CHECK(ui.tab().view.who == render::Who{UnitId{"hero"}});
    CHECK(ui.tab().view.shows(Overlay::costs));
    CHECK(ui.readings().route->destination() == Cell{3, 1});

    ui.key("Ctrl+Z");
    CHECK(ui.map().scenes.empty());
}

TEST_CASE("scenes: names, captions and notes show and are saved as typed") {
    const std::string odd = "<b> & \"q\" </script> %s ## x";
    Driver ui;
    ui.load(sketch({"S...."}));
    ui.click(Cell{2, 0}, ui::Button::right);
    ui.click("Pin a note here...");
    ui.enter("Note text", odd + "note");
    ui.click("page Scenes");
    ui.enter("Scene name", odd + "name");
    ui.enter("Scene caption", odd + "caption");
    CHECK((ui.shows(odd + "name") && ui.shows(odd + "caption")));
    CHECK(*ui.readings().notes == std::vector<io::Note>{{{2, 0}, odd + "note"}});
    CHECK(io::read_map(io::write_map(ui.map()), "a.json").map.scenes == ui.map().scenes);
    ui.click("Delete the note");
    CHECK_FALSE(ui.readings().notes);
}

TEST_CASE("scenes: overrides change what shows and never the map") {
    Driver ui;
    ui.load(corridor_with_scenes());
    ui.choose({"page Scenes", "2.  Shut"});
    CHECK_FALSE(in_shown_range(ui, {3, 0}));
    ui.click("Follow the map's rule");
    CHECK((in_shown_range(ui, {3, 0}) && !in_shown_range(ui, {4, 0})));
    ui.choose({"Override a cost", "swamp"});
    ui.enter("Scene's cost", "1");
    CHECK(in_shown_range(ui, {4, 0}));
    CHECK(ui.scenario() == corridor_with_scenes().scenario);
    ui.click("Close the scene");
    CHECK_FALSE(in_shown_range(ui, {4, 0}));
}

TEST_CASE("scenes: they reorder and delete, and no two share a name") {
    Driver ui;
    ui.load(corridor_with_scenes());
    ui.choose({"page Scenes", "2.  Shut", "Move the scene earlier", "Move the scene earlier"});
    CHECK(ui.map().scenes[0].name == "Shut");
    ui.enter("Scene name", "Open");
    CHECK(ui.map().scenes[0].name == "Shut");
    CHECK(ui.editor().notices().back().is_problem);
    ui.click("Delete the scene");
    CHECK(ui.map().scenes == std::vector{corridor_with_scenes().scenes[0]});
}

TEST_CASE("presenting: arrows step, the map is live, and nothing is left changed") {
    Driver ui;
    ui.load(corridor_with_scenes());
    ui.click("overlay.arrows");
    const render::View before = ui.tab().view;
    ui.key("F5");
    CHECK((ui.editor().full_screen && ui.shows("Allies pass.") && !ui.shows("page Costs")));

    ui.drag({2, 0}, {2, 2});
    CHECK(ui.scenario().occupancy.units[1].at == Cell{2, 2});
    const double zoom = ui.tab().camera.zoom;
    ui.key("Right");
    CHECK(ui.shows("Allies block."));
    CHECK(ui.tab().camera.zoom > zoom);
    CHECK(ui.pixel_of({0, 0}).y > ui.find("Presented move").max.y);
    CHECK_FALSE(in_shown_range(ui, {3, 0}));
    ui.key("Right");
    CHECK(ui.shows("2 of 2"));
    ui.key("Left");
    CHECK(in_shown_range(ui, {3, 0}));

    ui.key("B");
    ui.click(Cell{1, 1});
    ui.key("Esc");
    CHECK(ui.map() == corridor_with_scenes());
    CHECK_FALSE(ui.tab().authored().can_undo());
    CHECK(ui.tab().view == before);
    CHECK((!ui.editor().full_screen && ui.shows("page Costs") && !ui.shows("Allies pass.")));
}

TEST_CASE("presenting: a pointer that lies still leaves each scene's route showing") {
    io::Map map = corridor_with_scenes();
    map.scenes[0].target = Cell{3, 0};
    Driver ui;
    ui.load(map);
    ui.hover(Cell{3, 2});
    ui.key("F5");
    CHECK(ui.editor().picture().view.target == Cell{3, 0});
    ui.hover(Cell{1, 0});
    CHECK(ui.editor().picture().view.target == Cell{1, 0});
}

TEST_CASE("presenting: it ends when its tab is left or closed") {
    for (const char* keys : {"Ctrl+Tab", "Ctrl+W"}) {
        Driver ui;
        ui.load(sketch({"S."}));
        ui.load(corridor_with_scenes());
        ui.key("F5");
        ui.key(keys);
        CHECK(ui.editor().chrome == editor::Chrome::full);
        CHECK(ui.map().scenes.empty());
        CHECK(std::ranges::none_of(ui.editor().tabs(), &editor::Tab::in_sandbox));
    }
}

TEST_CASE("the tour: every scene shows a range, and nothing that it names is missing") {
    Driver ui{{.first_run = true}};
    ui.choose({"Help", "Take the tour"});
    const std::vector<io::SavedScene> scenes = ui.map().scenes;
    REQUIRE(scenes.size() == 10);
    for (const io::SavedScene& saved : scenes) {
        CHECK((ui.shows(saved.caption) && ui.readings().range && ui.editor().notices().empty()));
        ui.key("Right");
    }
    CHECK_FALSE(ui.editor().settings().first_run);
}

} // namespace rangelab::test
