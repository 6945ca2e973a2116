#include "calling.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/sharing.hpp>
#include <rangelab/importers/open_game.hpp>

#include <algorithm>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#endif

namespace rangelab::test {
namespace {

/// A copy of the sample game.
struct SampleGame {
    SampleGame() {
        std::filesystem::copy(in_source("examples/border-war"), folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::string at(std::string_view name) const { return os::to_utf8(folder.path() / name); }

    /// Saves the rulebook under another name, with cavalry paying 2 for forest.
    std::string with_cheap_forest() const {
        io::Rulebook book = importers::open_rulebook(rulebook).book;
        find_by_id(book.tables.profiles, ProfileId{"cavalry"})->costs[TerrainId{"forest"}] =
            Cost::points(2);
        return os::to_utf8(folder.write("cheap.json", io::write_rulebook(book)));
    }

    TempFolder folder;
    std::string rulebook = at("game.json");
};

io::Game with_cavalry_renamed(io::Game game) {
    io::Map edited = *game.maps.front().map;
    edits::rename_entry(edited, ProfileId{"cavalry"}, ProfileId{"horse"});
    edits::share_changes(*game.maps.front().map, edited);
    game.rulebook = edited.rulebook->book;
    for (io::GameMap& each : game.maps) {
        edits::follow_rulebook(*each.map, game.rulebook, edited.rulebook->successions);
    }
    return game;
}

std::string last_line_of(const std::string& text) {
    return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

} // namespace

TEST_CASE("the sample game passes, and is written as Rangelab would write it") {
    const SampleGame sample;
    const Call checked = call({"check", sample.rulebook, "--no-lint"});
    CHECK(checked.status == 0);
    CHECK(checked.err.empty());
    CHECK(mentions(last_line_of(checked.out), "expectations passed, in 5 maps."));
    const io::Game game = importers::open_game(sample.rulebook);
    for (const os::FileText& each : importers::changed_files({}, game)) {
        CHECK(each.text == contents_of(each.file));
    }
}

TEST_CASE("check and diff of a game lead with what breaks and end with a summary") {
    const SampleGame sample;
    const std::string cheap = sample.with_cheap_forest();
    const Call checked = call({"check", sample.rulebook, "--rulebook", cheap, "--no-lint"});
    CHECK(checked.status == 1);
    CHECK(checked.out.starts_with(sample.at("chapters/02.json")));
    CHECK(mentions(last_line_of(checked.out), "failed, in 2 of 5 maps."));

    const Call compared = call({"diff", sample.rulebook, cheap});
    CHECK(compared.status == 0);
    CHECK(compared.out.starts_with("BREAKS  chapters/02.json: no red cavalry can reach"));
    CHECK(mentions(last_line_of(compared.out), "2 expectations newly failing"));
    CHECK(call({"diff", sample.rulebook, "--rulebook", cheap}).out == compared.out);
    CHECK(mentions(call({"diff", cheap, sample.rulebook, "--json"}).out, R"("mended": ["no red)"));
    CHECK(call({"diff", sample.rulebook, sample.at("chapters/01.json")}).status == 2);
    CHECK(call({"diff", sample.rulebook}).status == 2);
}

TEST_CASE("one unreadable map does not hide the others, and a missing rulebook is named") {
    const SampleGame sample;
    sample.folder.write("chapters/03.json", "{");
    const Call checked = call({"check", sample.rulebook, "--no-lint"});
    CHECK(checked.status == 2);
    CHECK(mentions(checked.err, "03.json"));
    CHECK(mentions(last_line_of(checked.out), "in 4 maps; 1 file not checked."));

    const std::string cheap = sample.with_cheap_forest();
    std::filesystem::remove(sample.rulebook);
    CHECK(mentions(call({"info", sample.at("chapters/01.json")}).err, "game.json"));
    CHECK(call({"info", sample.at("chapters/01.json"), "--rulebook", cheap}).status == 0);
}

TEST_CASE("a map keeps its ranges when it is moved or exported whole, in any variant") {
    const SampleGame sample;
    const TempFolder elsewhere;
    const std::string chapter = sample.at("chapters/02.json");
    const std::string whole = os::to_utf8(elsewhere.path() / "whole.json");
    REQUIRE(call({"convert", chapter, sample.at("moved.json")}).status == 0);
    REQUIRE(call({"convert", chapter, whole, "--whole"}).status == 0);
    CHECK(mentions(contents_of(sample.at("moved.json")), R"("rulebook": "game.json")"));
    CHECK_FALSE(mentions(contents_of(whole), "rulebook"));
    CHECK(call({"convert", chapter, sample.rulebook, "--whole"}).status == 2);

    const auto range = [](const std::string& map, std::vector<std::string> words) {
        words.insert(words.begin(), {"range", map, "--unit", "raider", "--json"});
        return call(words).out;
    };
    const std::string wet = range(chapter, {"--variant", "rain"});
    CHECK(wet != range(chapter, {}));
    CHECK(wet == range(whole, {"--variant", "rain"}));
    CHECK(range(chapter, {}) == range(sample.at("moved.json"), {}));
    CHECK(mentions(call({"info", chapter, "--variant", "rian"}).err, R"(nearest is "rain")"));
}

TEST_CASE("an imported map takes its costs from the rulebook that it is given") {
    const SampleGame sample;
    const std::string grid =
        os::to_utf8(sample.folder.write("a.csv", "plain,forest\nplain,plain\n"));
    const Call route = call({"path", grid, "--rulebook", sample.rulebook, "--at", "0,0",
                             "--profile", "infantry", "--to", "1,0", "--json"});
    CHECK(mentions(route.out, R"("cost": 2,)"));
}

TEST_CASE("a file that cannot be written leaves a whole game as it was") {
    const SampleGame sample;
    const io::Game before = importers::open_game(sample.rulebook);
    std::vector<os::FileText> files =
        importers::changed_files(before, with_cavalry_renamed(before));
    files.push_back({sample.folder.path() / "no such folder" / "a.json", ""});
    CHECK_THROWS_AS(importers::write_game_files(sample.rulebook, files), Error);
    CHECK((importers::open_game(sample.rulebook) == before));
    CHECK(std::distance(std::filesystem::directory_iterator{sample.at("chapters")}, {}) == 5);
}

#ifndef _WIN32

namespace {

[[noreturn]] void rename_for_ever(const std::string& rulebook,
                                  const std::array<std::vector<os::FileText>, 2>& versions) {
    try {
        for (std::size_t turn = 0;; ++turn) {
            importers::write_game_files(rulebook, versions[turn % 2]);
        }
    } catch (const Error&) {
        std::_Exit(1);
    }
}

} // namespace

TEST_CASE("a kill during a rename across maps leaves all old or all new") {
    const SampleGame sample;
    const io::Game game = importers::open_game(sample.rulebook);
    const io::Game renamed = with_cavalry_renamed(game);
    const std::array versions{importers::changed_files(renamed, game),
                              importers::changed_files(game, renamed)};
    REQUIRE(versions[1].size() == 6);
    const auto is_on_disk = [](const os::FileText& each) {
        return contents_of(each.file) == each.text;
    };
    const auto start = std::chrono::steady_clock::now();
    importers::write_game_files(sample.rulebook, versions[1]);
    const auto one_save = std::chrono::steady_clock::now() - start;

    Dice dice{18};
    int cut_short = 0;
    for (int kills = 0; kills < 60 || (cut_short == 0 && kills < 2000); ++kills) {
        const pid_t saver = ::fork();
        REQUIRE(saver >= 0);
        if (saver == 0) {
            rename_for_ever(sample.rulebook, versions);
        }
        std::this_thread::sleep_for(one_save * dice.between(50, 400) / 100);
        ::kill(saver, SIGKILL);
        int status = 0;
        ::waitpid(saver, &status, 0);
        CHECK(WIFSIGNALED(status));
        cut_short += os::stamp_of(sample.rulebook + ".saving") ? 1 : 0;

        // Whichever file is opened first must find the game in one piece.
        if (kills % 2 == 0) {
            CHECK_NOTHROW(importers::open_rulebook(sample.rulebook));
        } else {
            CHECK(call({"info", sample.at("chapters/05.json")}).status == 0);
        }
        CHECK((std::ranges::all_of(versions[0], is_on_disk) ||
               std::ranges::all_of(versions[1], is_on_disk)));
    }
    MESSAGE(cut_short, " of the kills came between the commit and the last rename");
    CHECK(cut_short > 0);
}

#endif

} // namespace rangelab::test
