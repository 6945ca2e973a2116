#include "calling.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

struct Studio {
    TempFolder folder;
    std::string map = os::to_utf8(folder.write(
        "map.json", io::write_map({.scenario = sketch({"S.A.~.E"}, 4),
                                   .scenes = {{.name = "shut",
                                               .caption = "Allies block.",
                                               .unit = UnitId{"hero"},
                                               .overlays = {io::OverlayId{"explain"}},
                                               .target = Cell{3, 0},
                                               .rules = {.ally = Passage::block}},
                                              {.name = "stale", .unit = UnitId{"ghost"}},
                                              {.name = "both",
                                               .unit = UnitId{"hero"},
                                               .target = Cell{5, 0},
                                               .positions = {{UnitId{"hero"}, {1, 0}}},
                                               .comparison = io::SavedComparison{
                                                   io::OtherPolicy{"ally", "block"}, true}}}})));

    Call render(const std::string& name, std::vector<std::string> words) const {
        words.insert(words.begin(), {"render", map, "-o", os::to_utf8(folder.path() / name)});
        return call(std::move(words));
    }
    std::string rendered(const std::string& name, std::vector<std::string> words = {}) const {
        const Call result = render(name, std::move(words));
        REQUIRE_MESSAGE(result.status == 0, result.err);
        return contents_of(folder.path() / name);
    }
};

} // namespace

TEST_CASE("render: the extension names the format, and nobody need be chosen") {
    const Studio studio;
    CHECK(studio.rendered("a.PNG").starts_with("\x89PNG"));
    CHECK(mentions(studio.rendered("a.svg"), "<svg"));
    CHECK(studio.rendered("a.gif", {"--cell", "8", "--bare"}).starts_with("GIF89a"));
    CHECK(studio.rendered("a.html").starts_with("<!DOCTYPE html>"));
}

TEST_CASE("render: a side-by-side scene is two maps, with the units where the scene has them") {
    const Studio studio;
    const std::string svg = studio.rendered("a.svg", {"--scene", "both", "--cell", "48", "--bare"});
    CHECK(mentions(svg, R"(<svg x="352" width="336" height="48">)"));
    CHECK(mentions(svg, ">Allies: cross, but do not stop<"));
    CHECK(mentions(svg, ">Allies: block"));
    CHECK(mentions(studio.rendered("b.svg", {"--scene", "both", "--to", "5,0"}), "2 points short"));
    CHECK(mentions(studio.render("c.png", {"--scene", "both", "--baseline", studio.map}).err,
                   "takes the place of"));
}

TEST_CASE("render: a saved import has its source's artwork, or says once why not") {
    const TempFolder folder;
    std::filesystem::copy(in_source("docs/pictures/watchtower"), folder.path());
    const auto at = [&](const char* name) { return os::to_utf8(folder.path() / name); };
    const auto render = [&](const char* map, std::vector<std::string> words = {}) {
        words.insert(words.begin(), {"render", at(map), "--cell", "12", "-o", at("a.svg")});
        Call result = call(words);
        REQUIRE(result.status == 0);
        result.out = contents_of(folder.path() / "a.svg");
        return result;
    };
    REQUIRE(call({"convert", at("watchtower.tmx"), at("saved.json")}).status == 0);
    CHECK(mentions(render("saved.json").out, "<image"));
    CHECK(render("saved.json").out == render("watchtower.tmx").out);
    const std::string plain = render("saved.json", {"--plain"}).out;
    CHECK_FALSE(mentions(plain, "<image"));

    std::filesystem::remove(folder.path() / "tiles.png");
    CHECK(render("saved.json").out == plain);
    for (const char* map : {"saved.json", "watchtower.tmx"}) {
        const std::string said = render(map).err;
        CHECK(mentions(said, "missing or unreadable images: \"tiles.png\""));
        CHECK(said.find("tiles.png") == said.rfind("tiles.png"));
    }
    std::filesystem::remove(folder.path() / "watchtower.tmx");
    CHECK(mentions(render("saved.json").err, "plain colours stand in for the artwork"));
}

TEST_CASE("render: a check that names a variant is not run on top of another") {
    const TempFolder folder;
    const auto passes_in_mud = [&](const std::string& variant) {
        const std::string map = os::to_utf8(folder.write("map.json", R"({
            "format": "rangelab", "version": 2, "terrains": [{"id": "plain", "symbol": "."}],
            "rows": ["...."], "units": [{"id": "hero", "at": [0, 0], "team": "blue", "profile": "default"}],
            "variants": [{"id": "mud", "costs": {"default": {"plain": 2}}},
                         {"id": "tired", "moves": {"default": 3}}],
            "expectations": [{"expect": "reach", "unit": "hero", "at": [3, 0])" +
                                                                         variant + "}]}"));
        const std::filesystem::path picture = folder.path() / "a.svg";
        REQUIRE(call({"render", map, "--variant", "mud", "--overlay", "expectations", "-o",
                      os::to_utf8(picture)})
                    .status == 0);
        const std::string green_badge = "#0d9474";
        return mentions(contents_of(picture), green_badge);
    };
    CHECK(passes_in_mud(R"(, "variant": "tired")"));
    CHECK_FALSE(passes_in_mud(R"(, "variant": "*")"));
    CHECK_FALSE(passes_in_mud(""));
}

TEST_CASE("render: a scene brings its caption and overrides, and flags add to it") {
    const Studio studio;
    const std::string svg =
        studio.rendered("a.svg", {"--scene", "shut", "--overlay", "costs,danger"});
    for (const char* part : {"Allies block.", "closes the only way", ">Cost<", "Safe to stop"}) {
        CHECK_MESSAGE(mentions(svg, part), part);
    }
    CHECK(mentions(studio.render("a.svg", {"--scene", "stale"}).err, "no unit \"ghost\""));
}

TEST_CASE("render: none clears the overlays, and a map can be its own baseline") {
    const Studio studio;
    CHECK(mentions(studio.rendered("a.svg", {"--unit", "hero"}), "Can stop"));
    CHECK_FALSE(mentions(studio.rendered("a.svg", {"--unit", "hero", "--overlay", "none,attack"}),
                         "Can stop"));
    CHECK(mentions(studio.rendered("a.svg", {"--unit", "hero", "--rule", "ally=block", "--baseline",
                                             studio.map}),
                   "2 lost"));
}

TEST_CASE("render: bad usage names the cause and writes nothing") {
    const Studio studio;
    const auto refused = [&](const std::string& name, std::vector<std::string> words,
                             const char* cause) {
        const Call result = studio.render(name, std::move(words));
        CHECK(result.status == 2);
        CHECK_MESSAGE(mentions(result.err, cause), result.err);
        CHECK_FALSE(std::filesystem::exists(studio.folder.path() / name));
    };
    refused("a.jpg", {}, ".png, .svg, .gif or .html");
    refused("a.png", {"--scene", "shot"}, "shut");
    refused("a.png", {"--unit", "hero", "--overlay", "heat"}, "costs");
    refused("a.png", {"--overlay", "costs"}, "--unit");
    refused("a.png", {"--overlay", "danger"}, "--team");
    refused("a.png", {"--team", "rde"}, "red");
    refused("a.png", {"--frame", "20,0..22,0"}, "on the board");
    refused("a.png", {"--cell", "0"}, "--cell");
    refused("a.png", {"--sweep", "1..4"}, ".gif");
    refused("a.gif", {"--sweep", "4..1"}, "higher");
    refused("a.gif", {"--sweep", "lava=1..4"}, "lava");
    refused("missing/a.png", {}, "a.png");
}

} // namespace rangelab::test
