#include "harness/driver.hpp"
#include "render/fonts.hpp"
#include "support/sketch.hpp"
#include "ui/kit/font_atlas.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace rangelab::test {

static bool has_asian_fonts() {
    const bool found = render::glyph_of(U'森', render::Font::regular) &&
                       render::glyph_of(U'숲', render::Font::regular);
    if (!found) {
        MESSAGE("SKIPPED: this system has no Japanese and Korean fonts");
    }
    return found;
}

TEST_CASE("a letter's image has the ink of its outline") {
    using enum render::OutlineStep::Kind;
    const render::Glyph square{
        1, {{move, {0, -0.5F}}, {line, {0.5F, -0.5F}}, {line, {0.5F, 0}}, {line, {0, 0}}}};
    const render::GlyphImage image = render::image_of(square, 16);
    CHECK(image.left == -1);
    CHECK(image.top == -9);
    CHECK(std::accumulate(image.coverage.begin(), image.coverage.end(), 0) == 8 * 8 * 255);
}

TEST_CASE("pictures draw Japanese and Korean letters, each in its own shape") {
    if (!has_asian_fonts()) {
        return;
    }
    const auto steps = [](std::string_view text) {
        return render::outline_of(text, {}, 16, render::Font::semibold).size();
    };
    const std::size_t stand_in = steps("\U0010FFFD");
    CHECK(steps("森") != stand_in);
    CHECK(steps("숲") != stand_in);
    CHECK(steps("森") > steps("一"));
    CHECK(render::text_width("森林", 16, render::Font::regular) ==
          doctest::Approx(2 * 16 * render::metrics_of(render::Font::regular).em));
}

TEST_CASE("the interface loads the letters of a name once it is shown, and then rests") {
    if (!has_asian_fonts()) {
        return;
    }
    Driver ui;
    Scenario scenario = sketch({"...", "..."});
    const std::string name = "森のドラゴン沼泽숲";
    scenario.board.terrains.front().id = TerrainId{name};
    ui.load(scenario);
    ui.editor().warn("No font has \u0378.");
    ui.settle();
    CHECK(ui.shows(name));
    CHECK_FALSE(ui::note_missed_letters());
    ImGui::NewFrame();
    CHECK(ImGui::CalcTextSize(name.c_str()).x ==
          doctest::Approx(render::text_width(name, ImGui::GetFontSize(), render::Font::regular))
              .epsilon(0.02));
    ImGui::EndFrame();
}

} // namespace rangelab::test
