#include "calling.hpp"

#include <rangelab/importers/open_game.hpp>

namespace rangelab::test {
namespace {

/// The sample game after cavalry has been made too quick in the woods.
struct MistunedGame {
    MistunedGame() {
        std::filesystem::copy(in_source("examples/border-war"), folder.path(),
                              std::filesystem::copy_options::recursive);
        edit("game.json", R"("forest": 3)", R"("forest": 2)");
    }

    std::string at(std::string_view name) const { return os::to_utf8(folder.path() / name); }
    void edit(std::string_view name, std::string_view from, std::string_view to) const {
        std::string text = contents_of(at(name));
        REQUIRE(mentions(text, from));
        folder.write(name, text.replace(text.find(from), from.size(), to));
    }

    TempFolder folder;
    std::string rulebook = at("game.json");
};

} // namespace

TEST_CASE_FIXTURE(MistunedGame, "fit prints every varied value, and saves only with --write") {
    const std::string mistuned = contents_of(rulebook);
    std::vector<std::string> words{
        "fit", rulebook, "--vary", "flier=4..8", "--vary", "cavalry/forest=1..4", "--json"};
    const Call found = call(words);
    CHECK(found.status == 0);
    CHECK(found.out ==
          "{\n  \"found\": true,\n  \"values\": {\"flier\": 6, \"cavalry/forest\": 3}\n}\n");
    CHECK(contents_of(rulebook) == mistuned);

    words.back() = "--write";
    CHECK(call(words).out == "flier: stays 6\ncavalry/forest: 2 -> 3\n"
                             "With 1 change every expectation holds. Saved.\n");
    CHECK(contents_of(rulebook) == contents_of(in_source("examples/border-war/game.json")));
    CHECK(contents_of(at("game.json.bak")) == mistuned);
    CHECK_FALSE(std::filesystem::exists(at("chapters/02.json.bak")));
    CHECK(mentions(call(words).out, "Every expectation holds already."));
}

TEST_CASE_FIXTURE(MistunedGame, "fit names a conflict and exits 1, or says that it was stopped") {
    const Call none = call({"fit", rulebook, "--vary", "cavalry/forest=1..2", "--write", "--json"});
    CHECK(none.status == 1);
    CHECK(mentions(none.out, R"("found": false)"));
    CHECK(mentions(none.out, R"({"file": "chapters/02.json", "index": 0, "expectation": "no red)"));
    CHECK_FALSE(std::filesystem::exists(at("game.json.bak")));

    const Call stopped =
        call({"fit", rulebook, "--vary", "cavalry/forest=1..4", "--time-limit", "0", "--json"});
    CHECK(stopped.status == 1);
    CHECK(mentions(stopped.out, R"("stopped": true)"));
}

TEST_CASE_FIXTURE(MistunedGame, "the walk-through shows what fit prints") {
    const std::string page = contents_of(in_source("docs/tuning-a-game.md"));
    std::vector<std::string> words{"fit", rulebook, "--vary", "cavalry=4..10"};
    CHECK(mentions(page, "=4..10\n" + call(words).out + '$'));
    words.insert(words.end(), {"--vary", "cavalry/ford=1..6", "--write"});
    CHECK(mentions(page, "--write\n" + call(words).out + '`'));
}

TEST_CASE_FIXTURE(MistunedGame, "fit writes a value where it lives") {
    const std::string chapter = at("chapters/02.json");
    const std::vector<std::string> words{"fit", chapter, "--vary", "cavalry/forest=1..4",
                                         "--write"};
    const std::string mistuned = contents_of(rulebook);
    SUBCASE("in the rulebook, with a warning that other maps were not asked") {
        const std::string before = contents_of(chapter);
        CHECK(mentions(call(words).err, "changed for all of its maps"));
        CHECK(contents_of(chapter) == before);
        CHECK(call({"check", rulebook}).status == 0);
    }
    SUBCASE("in a map that overrides the profile, which a fit of the game leaves alone") {
        edit("chapters/02.json", R"("units")",
             R"("profiles": [{"id": "cavalry", "move": 7}], "units")");
        const Call game = call({"fit", rulebook, "--vary", "cavalry/forest=1..4"});
        CHECK(game.status == 1);
        CHECK(mentions(game.err, "chapters/02.json: cavalry/forest is the map's own, and stays 2"));
        CHECK(call(words).status == 0);
        CHECK(contents_of(rulebook) == mistuned);
        CHECK(call({"check", chapter}).status == 0);
    }
    SUBCASE("in a map that stands alone") {
        const std::string alone = at("alone.json");
        io::Map map = *importers::open_game(rulebook).maps.at(1).map;
        map.rulebook.reset();
        folder.write("alone.json", io::write_map(map));
        CHECK(call({"fit", alone, "--vary", "cavalry/forest=1..4", "--write"}).status == 0);
        CHECK(call({"check", alone}).status == 0);
    }
}

TEST_CASE_FIXTURE(MistunedGame, "fit refuses what it cannot honour") {
    for (const std::string vary :
         {"cavalry", "cavalry=3", "cavalry=9..3", "=1..2", "cavalry/=1..2", "horse=1..2",
          "cavalry/lava=1..2", "cavalry/forest=0..2", "cavalry/forest=1..blocked"}) {
        CAPTURE(vary);
        CHECK(call({"fit", rulebook, "--vary", vary}).status == 2);
    }
    CHECK(call({"fit", rulebook, "--vary", "cavalry=5..9", "--step", "0"}).status == 2);
    CHECK(
        call({"fit", rulebook, "--vary", "cavalry=5..9", "--write", "--rule", "zoc=stop"}).status ==
        2);
    folder.write("chapters/03.json", "{");
    CHECK(call({"fit", rulebook, "--vary", "cavalry=5..9"}).status == 2);
}

} // namespace rangelab::test
