#include "calling.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

struct Workplace {
    TempFolder folder;
    std::string map = saved(folder, sketch({"S.f", "#wE"}));

    std::string at(std::string_view name) const { return os::to_utf8(folder.path() / name); }
};

} // namespace

TEST_CASE_FIXTURE(Workplace, "an export never replaces an image that was not named") {
    REQUIRE(call({"convert", map, at("k.tmx")}).status == 0);
    const std::string painted = contents_of(at("k.tiles.png")) + "painted";
    REQUIRE(call({"convert", map, at("k.tscn")}).err.empty()); // The two share it.
    folder.write("k.tiles.png", painted);
    CHECK(mentions(call({"convert", at("k.tmx"), at("k.tscn")}).err, "k.tiles-2.png"));
    CHECK(mentions(contents_of(at("k.tscn")), "k.tiles-2.png"));
    CHECK(call({"render", at("k.tmx"), "-o", at("k.tiles.png")}).status == 2);
    CHECK(contents_of(at("k.tiles.png")) == painted);
}

TEST_CASE_FIXTURE(Workplace, "no command writes over an input of another kind") {
    const std::string table = call({"costs", map}).out;
    folder.write("c.csv", table);
    CHECK(mentions(call({"costs", map, "--from", at("c.csv"), "-o", at("./c.csv")}).err,
                   "also read"));
    CHECK(contents_of(at("c.csv")) == table);

    folder.write("t.json", R"({"type": "tileset", "name": "t"})");
    const auto level = os::to_utf8(folder.write("a.xml", R"(<map width="1" height="1">
        <tileset firstgid="1" source="t.json"/><layer><data encoding="csv">1</data></layer></map>)"));
    CHECK(mentions(call({"convert", level, at("t.json")}).err, "a.xml uses this file"));
    CHECK(mentions(call({"check", level, "--junit", level}).err, "also read"));
    folder.write("mapping.json", "{}");
    CHECK(
        mentions(call({"convert", level, at("mapping.json"), "--mapping", at("mapping.json")}).err,
                 "also read"));
}

TEST_CASE_FIXTURE(Workplace,
                  "what a named output held is kept, and a repeated command does not push it out") {
    const std::string tuned = contents_of(map);
    for (const char* grid : {"1,2", "2,3", "3,4"}) {
        REQUIRE(call({"convert", os::to_utf8(folder.write("s.csv", grid)), map}).status == 0);
        CHECK(contents_of(map + ".bak") == tuned);
    }
    folder.write("scene.tmx", "<map>by hand</map>");
    for (const std::string& input : {map, map + ".bak"}) {
        REQUIRE(call({"convert", input, at("scene.tmx")}).status == 0);
        CHECK(contents_of(at("scene.tmx.bak")) == "<map>by hand</map>");
    }

    folder.write("other.json", tuned);
    std::filesystem::create_directory(at("other.json.bak"));
    CHECK(call({"convert", map, at("other.json")}).status == 2);
    CHECK(contents_of(at("other.json")) == tuned);
}

TEST_CASE_FIXTURE(Workplace, "control characters reach neither the terminal nor a JUnit report") {
    io::Map odd{.scenario = sketch({"S.f", "#wE"}, 1), .name = "n\x1b\u009b"};
    const std::string name = "a\x1b[2J\u009b\uFFFE";
    odd.scenario.board.terrains[0].id = TerrainId{name};
    Unit& unit = odd.scenario.occupancy.units[0];
    unit.id = UnitId{name};
    unit.team = TeamId{name};
    odd.expectations.push_back({.at = {2, 0}, .unit = unit.id, .note = name});
    folder.write("map.json", io::write_map(odd));
    for (const std::vector<std::string>& words : {std::vector<std::string>{"info", map},
                                                  {"costs", map},
                                                  {"threat", map, "--team", name},
                                                  {"range", map, "--unit", name},
                                                  {"path", map, "--unit", name, "--to", "1,0"},
                                                  {"explain", map, "--unit", name, "--to", "2,0"},
                                                  {"check", map, "--junit", at("r.xml")}}) {
        const Call result = call(words);
        CAPTURE(words[0]);
        CHECK(result.status < 2);
        CHECK_FALSE(mentions(result.out + result.err, "\x1b"));
        CHECK_FALSE(mentions(result.out + result.err, "\u009b"));
    }
    const std::string report = contents_of(at("r.xml"));
    CHECK_FALSE(mentions(report, "\uFFFE"));
    CHECK_FALSE(mentions(report, "&#"));
    CHECK(mentions(report, "</failure>"));
    CHECK(mentions(report, " time=\""));

    folder.write("c.csv", call({"costs", map}).out);
    CHECK(call({"costs", map, "--from", at("c.csv")}).out == contents_of(at("c.csv")));
}

TEST_CASE_FIXTURE(Workplace,
                  "diff gives --move to every unit, and a mistyped move names its fault") {
    const std::string other = saved(folder, sketch({"S.~", "#wE"}), "other.json");
    CHECK(mentions(call({"diff", map, other}).out, "2 of 2 ranges changed"));
    CHECK(mentions(call({"diff", map, other, "--move", "1"}).out, "0 of 2 ranges changed"));
    CHECK(mentions(call({"diff", map, other, "--move", "2,5"}).err, "comma as a point: 2.5"));
    CHECK(mentions(call({"diff", map, other, "--move", "blocked"}).err, "a number or inf"));
}

} // namespace rangelab::test
