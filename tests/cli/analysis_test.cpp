#include "calling.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

std::string saved_expecting(const TempFolder& folder, const std::string& name, Cell goal) {
    const io::Map map{
        .scenario = sketch({"S.~."}, 3),
        .expectations = {{.at = goal, .unit = UnitId{"hero"}, .note = "<fast> & \x01 loose"}}};
    return os::to_utf8(folder.write(name, io::write_map(map)));
}

} // namespace

TEST_CASE("explain gives the reason, the shortfall, the bill and the fixes") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"SA~.# ."}, 3));
    const auto explained = [&](const char* cell) {
        return call({"explain", map, "--unit", "hero", "--to", cell, "--json"}).out;
    };
    for (const auto& [cell, reason] : {std::pair{"0,0", "ok"},
                                       {"1,0", "occupied"},
                                       {"3,0", "budget"},
                                       {"4,0", "terrain"},
                                       {"5,0", "void"},
                                       {"6,0", "no_route"}}) {
        const std::string text = explained(cell);
        CHECK(io::JsonDocument{text, "out"}.root().at("reason").string() == reason);
    }
    CHECK(mentions(explained("3,0"), "\"short_by\": 2"));
    const Call told = call({"explain", map, "--unit", "hero", "--to", "3,0"});
    CHECK(told.status == 0);
    CHECK(mentions(told.out, "2 points short"));
    CHECK(mentions(told.out, "the terrain's own cost"));
    CHECK(mentions(told.out, "Set the cost of swamp to 1"));
}

TEST_CASE("threat lists who can strike each cell, and refuses an unknown team") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"S...E.E"}, 1));
    const Call listed = call({"threat", map, "--team", "red", "--json"});
    CHECK(mentions(listed.out, R"({"at": [5, 0], "count": 2, "units": ["enemy1", "enemy2"]})"));
    CHECK_FALSE(mentions(listed.out, "[1, 0]"));
    CHECK(mentions(call({"threat", map, "--team", "red", "--move", "inf"}).out, "7 cells"));
    const Call typo = call({"threat", map, "--team", "rde"});
    CHECK(typo.status == 2);
    CHECK(mentions(typo.err, "\"red\""));
}

TEST_CASE("check exits with the worst result and reports on every map") {
    const TempFolder folder;
    const std::string good = saved_expecting(folder, "good.json", {1, 0});
    const std::string failing = saved_expecting(folder, "failing.json", {3, 0});
    const std::string broken = os::to_utf8(folder.write("broken.json", "{"));
    CHECK(call({"check", good}).status == 0);
    CHECK(mentions(call({"check", good}).out, "no cell has the terrain forest"));
    CHECK(call({"check", failing, good}).status == 1);

    const std::filesystem::path report = folder.path() / "report.xml";
    const Call all =
        call({"check", broken, failing, good, "--json", "--junit", os::to_utf8(report)});
    CHECK(all.status == 2);
    const io::JsonDocument json{all.out, "out"};
    CHECK(json.root().at("maps").elements().at(2).at("passed").boolean());
    const std::string xml = contents_of(report);
    CHECK(mentions(xml, "<failure message=\"2 points short"));
    CHECK(mentions(xml, "errors=\"1\""));
    CHECK_FALSE(mentions(xml, "<fast"));
    CHECK_FALSE(mentions(xml, "&#01;"));
}

TEST_CASE("check never writes its report over a map") {
    const TempFolder folder;
    const std::string map = saved(folder, sketch({"S."}));
    const std::string before = contents_of(map);
    CHECK(call({"check", "--junit", map, map}).status == 2);
    CHECK(contents_of(map) == before);
}

TEST_CASE("diff counts each unit's changed cells") {
    const TempFolder folder;
    const std::string before = saved(folder, sketch({"S...."}, 3), "a.json");
    const std::string after = saved(folder, sketch({"S.f.."}, 3), "b.json");
    const Call listed = call({"diff", before, after, "--json"});
    CHECK(mentions(listed.out, R"({"at": [2, 0], "change": "dearer", "before": 2, "after": 3})"));
    CHECK(mentions(listed.out, "\"lost\": 1"));
    CHECK(mentions(call({"diff", before, before}).out, "0 of 1 range changed"));
    CHECK(mentions(call({"diff", before, after, "--at", "4,0"}).out, "the probe"));
}

TEST_CASE("explain keeps what ends a move out of the charges") {
    const TempFolder folder;
    const Call told = call({"explain", saved(folder, sketch({"S.E"})), "--unit", "hero", "--to",
                            "1,0", "--rule", "zoc=stop", "--json"});
    const io::JsonDocument json{told.out, "out"};
    const auto step = json.root().at("bill").elements().at(0);
    CHECK(step.at("charges").elements().size() == 1);
    CHECK(step.at("endings").elements().at(0).at("kind").string() == "ending");
}

TEST_CASE("the frozen map of version 1 passes its checks, one against a team with no units") {
    const Call checked =
        call({"check", os::to_utf8(in_source("tests/io/fixtures/version-1.json"))});
    CHECK(checked.status == 0);
    CHECK(mentions(checked.out, "pass  -2,3 is safe from green"));
}

} // namespace rangelab::test
