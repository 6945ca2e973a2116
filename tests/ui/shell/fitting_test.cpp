#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

/// Whether the whole map lies between the canvas's title and its legend.
bool is_clear_of_trim(Driver& ui) {
    const render::Camera& camera = ui.tab().camera;
    const Board& board = ui.scenario().board;
    const render::Box map = camera.to_quad(render::extent_of(board.grid, board.bounds())).bounds();
    return camera.trim.top > 0 && camera.trim.bottom > 0 && map.min.y >= camera.trim.top &&
           map.max.y <= camera.viewport.y - camera.trim.bottom;
}

Scenario tall_corridor() {
    std::vector<std::string> rows(20, "...");
    rows[0] = "SA.";
    rows[9] = "..E";
    return sketch(rows);
}

} // namespace

TEST_CASE("a fitted map keeps clear of the legend, and stays still under the pointer") {
    Driver ui{{.size = {1280, 720}}};
    ui.load(tall_corridor());
    CHECK(is_clear_of_trim(ui));
    const float one_row = ui.tab().camera.trim.bottom;
    for (const render::OverlayInfo& info : render::overlay_table()) {
        ui.tab().view.overlays.set(info.overlay, true);
    }
    ui.hover(Cell{1, 1});
    CHECK(ui.tab().camera.trim.bottom > one_row);
    CHECK(is_clear_of_trim(ui));

    const render::Camera fitted = ui.tab().camera;
    for (const Cell cell : {Cell{1, 0}, Cell{2, 9}, Cell{0, 19}}) {
        ui.hover(cell);
        CHECK(ui.tab().camera == fitted);
    }
}

TEST_CASE("a presentation's words stand above the map, with scenes or without") {
    for (const bool has_scene : {false, true}) {
        io::Map map{.scenario = tall_corridor(), .name = "The corridor"};
        map.scenes.resize(has_scene ? 1 : 0, {.name = "The corridor"});
        Driver ui;
        ui.load(std::move(map));
        ui.features().presentation.start(false);
        ui.hover(Cell{1, 1});
        CHECK(ui.find("The corridor").max.y < ui.bench().canvas_box().min.y);
        CHECK(is_clear_of_trim(ui));
    }
}

} // namespace rangelab::test
