#include "render/fonts.hpp"
#include "render/palette.hpp"
#include "render/patterns.hpp"
#include "support/printing.hpp"

namespace rangelab::test {

using namespace render;

TEST_CASE("a terrain's pattern is its own, or guessed from whole words of its id") {
    const auto guessed = [](const char* id) { return terrain_pattern({.id = TerrainId{id}}); };
    CHECK(guessed("DarkForest") == Pattern::trees);
    CHECK(guessed("deep_water") == Pattern::waves);
    CHECK(guessed("river bridge") == Pattern::planks);
    CHECK(guessed("deep_forest_with_clearing") == Pattern::trees);
    CHECK(guessed("forest_with_lake") == Pattern::trees);
    CHECK(guessed("clearing_by_lake") == Pattern::waves);
    CHECK(guessed("deep_snow") == Pattern::flakes);
    CHECK(guessed("deep") == Pattern::waves);
    CHECK(terrain_color({.id = TerrainId{"deep_water"}}) ==
          terrain_color({.id = TerrainId{"sea"}}));
    for (const char* form : {"woods", "woodland", "wooded", "Bushes"}) {
        CHECK(guessed(form) == Pattern::trees);
    }
    CHECK(guessed("muddy") == Pattern::reeds);
    CHECK(guessed("stony") == Pattern::stones);
    for (const char* other_word : {"fence", "seat", "pitch", "basement", "fireplace", "wallet"}) {
        CHECK(guessed(other_word) == Pattern::none);
    }
    CHECK(guessed("office") == Pattern::none); // Not ice.
    CHECK(terrain_pattern({.id = TerrainId{"forest"}, .pattern = "dots"}) == Pattern::dots);
    CHECK(terrain_pattern({.id = TerrainId{"x"}, .cost = Cost::blocked()}) == Pattern::crosses);
}

TEST_CASE("teams keep their own colour or their name's, and others take a free one") {
    const TeamId empire{"empire"};
    const TeamId blue{"blue"};
    const TeamId red{"red"};
    const TeamColors colors{{.teams = {{empire}, {blue}, {red, Color{1, 2, 3}}}}};
    CHECK(colors[red].color() == Color{1, 2, 3});
    CHECK(colors[blue] == TeamColors{{.teams = {{blue}}}}[blue]);
    CHECK(colors[empire] != colors[blue]);
}

TEST_CASE("the ramp darkens all the way, so it reads without hue") {
    const auto lightness = [](Rgba color) {
        return 299 * color.red + 587 * color.green + 114 * color.blue;
    };
    for (int step = 0; step < 20; ++step) {
        CHECK(lightness(ramp(static_cast<float>(step + 1) / 20)) <
              lightness(ramp(static_cast<float>(step) / 20)));
    }
}

TEST_CASE("text wraps at spaces and line feeds, and inside a word only when it must") {
    using Lines = std::vector<std::string>;
    const float width = text_width("one two", 16, Font::regular) + 1;
    CHECK(wrap_text("one two one\nö", width, 16, Font::regular) == Lines{"one two", "one", "ö"});
    CHECK(wrap_text("ééé", 1, 16, Font::regular) == Lines{"é", "é", "é"});
    CHECK(wrap_text("a\n\nb", width, 16, Font::regular) == Lines{"a", "", "b"});
    CHECK(elide_text("one two", width, 16, Font::regular) == "one two");
    CHECK(elide_text("one two three", width, 16, Font::regular).ends_with("…"));
}

} // namespace rangelab::test
