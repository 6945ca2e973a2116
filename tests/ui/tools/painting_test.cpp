#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

std::string terrain_name_at(Driver& ui, Cell cell) {
    const Terrain* terrain = ui.scenario().board.terrain_at(cell);
    return terrain == nullptr ? "void" : terrain->id.text();
}

Scenario painting_ground() {
    return sketch({"S.......", "........", "....#...", "....#..E", "....#..."});
}

} // namespace

TEST_CASE("the editor starts on a fitted demo map with a range showing") {
    Driver ui;
    REQUIRE(ui.tab().selected_unit() != nullptr);
    REQUIRE(ui.readings().range);
    CHECK(ui.readings().range->field.size() > 10);
    const CellRect bounds = ui.scenario().board.bounds();
    for (const Cell corner : {bounds.origin, bounds.last()}) {
        CHECK(ui.bench().canvas_box().overlaps({ui.pixel_of(corner), ui.pixel_of(corner)}));
    }
}

TEST_CASE("a fast stroke has no gaps, recomputes the range as it goes, and is one undo step") {
    Driver ui;
    ui.load(painting_ground());
    ui.key("4");
    ui.hover(Cell{1, 0});
    ui.press();
    ui.hover(Cell{1, 4});
    for (const Cell cell : CellRect{{1, 0}, 1, 5}) {
        CHECK(terrain_name_at(ui, cell) == "wall");
    }
    CHECK(ui.readings().range->field.size() == 5);
    ui.release();
    CHECK(ui.tab().document().history().size() == 1);
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == painting_ground());
    ui.key("Ctrl+Y");
    CHECK(terrain_name_at(ui, {1, 2}) == "wall");
}

TEST_CASE("Escape rolls back the stroke under way") {
    Driver ui;
    ui.load(painting_ground());
    ui.key("3");
    ui.hover(Cell{1, 1});
    ui.press();
    ui.hover(Cell{3, 1});
    REQUIRE(terrain_name_at(ui, {2, 1}) == "swamp");
    ui.key("Esc");
    ui.hover(Cell{3, 3});
    ui.release();
    CHECK(ui.scenario() == painting_ground());
    CHECK_FALSE(ui.tab().document().can_undo());
}

TEST_CASE("the brush has sizes") {
    Driver ui;
    ui.load(painting_ground());
    ui.click("terrain forest");
    ui.enter("Brush size", "2");
    ui.key("]");
    ui.click(Cell{2, 2});
    for (const Cell cell : ui.scenario().board.bounds()) {
        CHECK((terrain_name_at(ui, cell) == "forest") == CellRect{{1, 1}, 3, 3}.contains(cell));
    }
}

TEST_CASE("fill, erase and pick") {
    Driver ui;
    ui.load(painting_ground());
    ui.key("F");
    ui.key("3");
    ui.click(Cell{4, 3});
    CHECK(terrain_name_at(ui, {4, 2}) == "swamp");
    CHECK(terrain_name_at(ui, {3, 2}) == "plain");

    ui.click(Cell{1, 1}, ui::Button::right);
    CHECK(ui.tab().palette.terrain == TerrainId{"plain"});
    ui.key("I");
    ui.click(Cell{4, 4});
    CHECK(ui.tab().palette.terrain == TerrainId{"swamp"});
    CHECK(ui.editor().tool().info().id == "brush");

    ui.key("E");
    ui.click(Cell{2, 2});
    CHECK(terrain_name_at(ui, {2, 2}) == "void");
    ui.drag({7, 3}, {6, 3});
    CHECK(ui.scenario().occupancy.units.size() == 1);
    CHECK(terrain_name_at(ui, {6, 3}) == "plain");
}

TEST_CASE("two fingers carry the map with them, and a pinch zooms") {
    Driver ui;
    ui.load(painting_ground());
    const double zoom = ui.tab().camera.zoom;
    const render::Point start = ui.pixel_of({6, 1});
    const render::Point step{-40, 30};
    ui.move_to(start + step);
    ui.send(ui::Swiped{step, 0.5F});
    ui.settle();
    CHECK(ui.tab().camera.zoom == zoom / 2);
    CHECK(length(ui.pixel_of({6, 1}) - start - step) < 1);
}

TEST_CASE("on a Mac, shortcuts and hints say Cmd") {
    Driver ui{{.adapt_host = [](editor::Host& host) { host.has_command_key = true; }}};
    ui.key("R");
    ui.key("F1");
    CHECK(ui.shows("Cmd+S"));
    CHECK(ui.shows("Cmd subtracts"));
    CHECK_FALSE(ui.shows("Ctrl"));
}

TEST_CASE("the wheel zooms at the pointer, the middle button and Space pan, and Ctrl+/ fits") {
    Driver ui;
    ui.load(painting_ground());
    const render::Camera fitted = ui.tab().camera;
    const render::Point start = ui.pixel_of({6, 1});
    ui.move_to(start);
    ui.send(ui::Scrolled{{0, 2}});
    ui.settle();
    CHECK(ui.tab().camera.zoom > fitted.zoom);
    CHECK(length(ui.pixel_of({6, 1}) - start) < 1);

    ui.press(ui::Button::middle);
    ui.move_to(start + render::Point{-40, 30});
    ui.release(ui::Button::middle);
    CHECK(length(ui.pixel_of({6, 1}) - start - render::Point{-40, 30}) < 1);

    ui.key("4");
    ui.send(ui::KeyChanged{editor::Key::space, true});
    ui.settle();
    ui.press();
    ui.move_to(start);
    ui.release();
    CHECK(length(ui.pixel_of({6, 1}) - start) < 1);
    CHECK(ui.scenario() == painting_ground());

    ui.key("Ctrl+/");
    CHECK(ui.tab().camera == fitted);
}

} // namespace rangelab::test
