#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "ui/kit/widgets.hpp"

namespace rangelab::test {

TEST_CASE("an idle editor asks for no frames") {
    Driver ui;
    ui.hover(Cell{9, 7});
    ui.wait(editor::Seconds{10});
    ui.settle();
    CHECK_FALSE(ui.bench().wants_frame());
    ui.editor().update(ui.editor().now() + editor::Seconds{5});
    CHECK_FALSE(ui.editor().take_frame_request());
}

TEST_CASE("no two actions that are on at the start share a shortcut") {
    Driver ui;
    for (const editor::Action& action : ui.editor().actions().all()) {
        for (const editor::Shortcut keys : action.shortcuts) {
            CAPTURE(action.id);
            CHECK(editor::shortcut(to_string(keys)) == keys);
            CHECK((!action.is_enabled() || ui.editor().actions().bound_to(keys) == &action));
        }
    }
}

TEST_CASE("side panels resize, fold away and hide") {
    Driver ui;
    const render::Box usual = ui.bench().canvas_box();
    ui.hover("left handle");
    ui.press();
    ui.move_to({300, 400});
    CHECK(ui.bench().canvas_box().min.x > 295);
    ui.move_to({10, 400});
    ui.release();
    CHECK(ui.bench().canvas_box().min.x < 10);
    ui.choose({"View", "Panel on the left"});
    CHECK(ui.bench().canvas_box() == usual);
    ui.key("Tab");
    CHECK(ui.bench().canvas_box().size().x == 1600);
}

TEST_CASE("the scale and the theme change while the editor runs") {
    Driver ui;
    const float usual = ui.find("file.save").size().y;
    ui.choose({"View", "Interface scale", "Scale 200%"});
    CHECK(ui.find("file.save").size().y == 2 * usual);
    ui.choose({"View", "Light theme"});
    CHECK(is_light(ui::colors().panel));
}

TEST_CASE("a label shows all of a name, and the font has accented Latin, Greek and Cyrillic") {
    const Driver ui;
    ImGui::NewFrame();
    for (const std::string name : {"a##b", "a###b", "100%s", "##"}) {
        CHECK(ImGui::CalcTextSize(ui::literal(name).c_str(), nullptr, true).x ==
              ImGui::CalcTextSize(name.c_str()).x);
    }
    for (const std::string name : {"Łódź Ărșița Việt", "Ωκεανός", "Болото Їжак"}) {
        // A missing glyph would be drawn as a stand-in of another width.
        CHECK(ImGui::CalcTextSize(name.c_str()).x ==
              doctest::Approx(render::text_width(name, ImGui::GetFontSize(), render::Font::regular))
                  .epsilon(0.05));
    }
    ImGui::EndFrame();
}

TEST_CASE("a click that is over within one frame still lands where it was made") {
    Driver ui;
    ui.key("3");
    const Cell clicked{1, 8};
    const Cell passed{1, 9};
    const TerrainIndex before = ui.scenario().board.tiles.terrain(passed);
    ui.send(ui::PointerMoved{ui.pixel_of(clicked)});
    ui.send(ui::ButtonChanged{ui::Button::left, true});
    ui.send(ui::ButtonChanged{ui::Button::left, false});
    ui.move_to(ui.pixel_of(passed));
    CHECK(ui.scenario().board.tiles.terrain(clicked) == terrain_index(2));
    CHECK(ui.scenario().board.tiles.terrain(passed) == before);
}

} // namespace rangelab::test
