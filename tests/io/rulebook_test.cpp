#include "map_text.hpp"

#include "support/places.hpp"

#include <rangelab/io/map_tables.hpp>

namespace rangelab::test {
namespace {

std::string game_fixture(const std::string& name) {
    return contents_of(in_source("tests/io/fixtures/game/" + name));
}

io::LoadedMap read_chapter(const std::string& chapter, const std::string& book) {
    const auto read_file = [&](const std::string& path) {
        return path == "a/rulebook-1.json" ? book : throw Error{path + ": no such file"};
    };
    return io::read_map(chapter, "a/chapter.json",
                        {.find_rulebook = io::rulebooks_beside("a/chapter.json", read_file)});
}

bool has_part(const std::string& text, std::string_view part) {
    INFO(text);
    return text.find(part) != std::string::npos;
}

} // namespace

TEST_CASE("the frozen rulebook and its map are written back byte for byte") {
    const std::string book = game_fixture("rulebook-1.json");
    const std::string chapter = game_fixture("chapter.json");
    CHECK(io::is_rulebook(book));
    CHECK(io::is_rulebook("\xEF\xBB\xBF" + with_replaced(book, "\n", "\r\n")));
    CHECK_FALSE(io::is_rulebook(map_text_with(R"("name": "rangelab-rulebook")")));
    CHECK(io::write_rulebook(io::read_rulebook(book, "book")) == book);
    const io::LoadedMap loaded = read_chapter(chapter, book);
    CHECK(loaded.warnings.empty());
    // It restates the forest unchanged, and a default against the rulebook's rule: both stay.
    CHECK(io::write_map(loaded.map) == chapter);
}

TEST_CASE("a map's entries add to its rulebook's or replace them whole") {
    const io::Map map =
        read_chapter(game_fixture("chapter.json"), game_fixture("rulebook-1.json")).map;
    const Scenario& scenario = map.scenario;
    CHECK(scenario.board.terrains.size() == 4);
    CHECK(scenario.board.terrain_at({4, 0})->id == TerrainId{"lava"});
    CHECK(scenario.profiles.size() == 3);
    CHECK(scenario.profiles[1].move == Cost::points(5));
    CHECK(scenario.rules.ally == Passage::pass);
    CHECK(scenario.rules.zoc == ZoneOfControl::toll);
    REQUIRE(scenario.transitions.size() == 2);
    CHECK(scenario.transitions.front().ends_move);

    const Scenario wet = io::scenario_under(map, io::VariantId{"rain"});
    CHECK(wet.profiles[0].move == Cost::points(6));
    CHECK(wet.profiles[0].costs.size() == 2);
    CHECK(wet.rules.zoc == ZoneOfControl::stop);
    CHECK(has_part(error_from([&] { io::scenario_under(map, io::VariantId{"rein"}); }), "rain"));

    const io::Map alone = io::read_map(io::write_map(io::whole(map)), "whole").map;
    CHECK(alone == io::whole(map));
}

TEST_CASE("a fault is placed in the file that holds it") {
    const std::string book = game_fixture("rulebook-1.json");
    const std::string chapter = game_fixture("chapter.json");
    const auto in_book = [&](std::string_view from, std::string_view to) {
        return error_from([&] { read_chapter(chapter, with_replaced(book, from, to)); });
    };
    const auto in_chapter = [&](std::string_view from, std::string_view to) {
        return error_from([&] { read_chapter(with_replaced(chapter, from, to), book); });
    };
    CHECK(in_chapter("rulebook-1", "gone") ==
          "a/chapter.json:4: rulebook: a/gone.json: no such file");
    CHECK(has_part(in_chapter(R"("extends": "cavalry")", R"("extends": "x")"),
                   "chapter.json:19: profiles[1].extends: unknown profile"));
    CHECK(has_part(in_chapter(R"("symbol": "!")", R"("symbol": "=")"),
                   R"(the rulebook's terrain "road" has it too)"));
    CHECK(has_part(in_chapter(R"("id": "lava")", R"("id": "forest")"), "duplicate id"));
    CHECK(has_part(in_book(R"("move": 4)", R"("move": "blocked")"),
                   "a/rulebook-1.json:20: profiles[1].move"));
    CHECK(has_part(in_book(R"({"forest": 3})", R"({"forrest": 3})"),
                   R"(rulebook-1.json: profiles[0].costs: unknown terrain "forrest")"));
    CHECK(has_part(in_book(R"("maps")", R"("map")"), R"("maps")"));
    CHECK(has_part(in_book(R"("version": 1)", R"("version": 2)"), "newer Rangelab"));
    CHECK(has_part(in_book(R"("id": "rain")", R"("id": "*")"), "every variant"));
    CHECK(has_part(in_book(R"("chapter.json")", R"("a", "a")"), "listed twice"));
    CHECK(has_part(error_from([&] { io::read_map(book, "b"); }), "this is a rulebook"));
    CHECK_THROWS_AS(io::read_map(chapter, "c"), io::RulebookError);

    const std::string mistyped = with_replaced(book, R"({"cavalry": 6})", R"({"cavalery": 6})");
    CHECK(has_part(read_chapter(chapter, mistyped).warnings.at(0), R"(profile "cavalery")"));
}

TEST_CASE("a rulebook is looked for beside the map that names it") {
    CHECK(io::path_beside("a/maps/1.json", "../game.json") == "a/game.json");
    CHECK(io::path_beside("1.json", "../game.json") == "../game.json");
    CHECK(io::path_beside("../1.json", "../game.json") == "../../game.json");
    CHECK(io::path_beside("res://maps/1.json", "../game.json") == "res://game.json");
    CHECK(io::path_beside("a\\1.json", "./game.json") == "a\\game.json");
    CHECK(io::path_beside("a/1.json", "/game.json") == "/game.json");
}

TEST_CASE("an expectation names one place and one kind of mover") {
    for (const char* keys : {
             R"("expect": "reach", "unit": "u")",
             R"("expect": "reach", "at": [0, 0])",
             R"("expect": "reach", "unit": "u", "at": [0, 0], "region": "r")",
             R"("expect": "reach", "unit": "u", "team": "t", "at": [0, 0])",
             R"("expect": "reach", "unit": "u", "every": true, "at": [0, 0])",
             R"("expect": "reach", "profile": "", "team": "t", "at": [0, 0])",
             R"("expect": "no_reach", "team": "t", "every": true, "at": [0, 0])",
             R"("expect": "safe", "team": "t", "unit": "u", "at": [0, 0])",
             R"("expect": "safe", "team": "t", "profile": "p", "at": [0, 0])",
         }) {
        const std::string text = map_text_with(std::string{R"("expectations": [{)"} + keys + "}]");
        CHECK(has_part(error_from([&] { io::read_map(text, "a.json"); }), "a.json:4: expect"));
    }
}

TEST_CASE("regions, variants and groups each take version 2") {
    for (const char* members :
         {R"("regions": [{"id": "r", "cells": []}])", R"("variants": [{"id": "v"}])",
          R"("expectations": [{"expect": "reach", "team": "t", "at": [0, 0]}])",
          R"("expectations": [{"expect": "safe", "team": "t", "unit": "u"}])",
          R"("expectations": [{"expect": "reach", "unit": "u", "at": [0, 0], "variant": "*"}])"}) {
        CHECK(io::lowest_version_for(io::read_map(map_text_with(members), "a").map) == 2);
    }
    const std::string stray = map_text_with(R"("regions": [{"id": "r", "cells": [[9, 9]]}])");
    CHECK(has_part(io::read_map(stray, "a").warnings.at(0), "off the board: 1 cell"));
}

} // namespace rangelab::test
