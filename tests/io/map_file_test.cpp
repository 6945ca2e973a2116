#include "map_text.hpp"

#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/analysis/oddities.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/symbols.hpp>

namespace rangelab::test {
namespace {

using io::Map;
using io::read_map;
using io::write_map;

Map map_with(const std::string& members) {
    return read_map(map_text_with(members), "a.json").map;
}

std::vector<std::string> warnings_with(const std::string& members) {
    return read_map(map_text_with(members), "a.json", {analysis::oddities_of}).warnings;
}

std::vector<std::string> symbols_assigned_to(const std::vector<std::string>& symbols) {
    std::vector<Terrain> terrains;
    terrains.reserve(symbols.size());
    for (const std::string& symbol : symbols) {
        terrains.push_back({.id = TerrainId{"forest"}, .symbol = symbol});
    }
    io::assign_symbols(terrains);
    std::vector<std::string> assigned;
    std::ranges::transform(terrains, std::back_inserter(assigned), &Terrain::symbol);
    return assigned;
}

} // namespace

TEST_CASE("the smallest map has every default") {
    const Scenario scenario = map_with("").scenario;
    CHECK(scenario.board.grid == Grid::square4);
    CHECK(scenario.board.bounds() == CellRect{{0, 0}, 3, 2});
    CHECK(scenario.board.terrain_at({0, 0})->cost == Cost::points(1));
    CHECK(scenario.board.terrain_at({2, 0})->cost == Cost::blocked());
    CHECK(scenario.board.terrain_at({1, 1}) == nullptr);
    CHECK(scenario.rules == Rules{});
    CHECK(scenario.profiles == std::vector{default_profile()});
    CHECK(map_with(R"("profiles": [])").scenario == scenario);
}

TEST_CASE("a unit's profile is the first, and its team is \"default\"") {
    const Unit unit = map_with(R"("profiles": [{"id": "b"}, {"id": "a"}],
                                  "units": [{"id": "u", "at": [0, 0]}])")
                          .scenario.occupancy.units.at(0);
    CHECK(unit.profile == ProfileId{"b"});
    CHECK(unit.team == TeamId{"default"});
}

TEST_CASE("costs are exact however they are written") {
    for (const auto& [text, ticks] : {std::pair{"0.0001", 1LL},
                                      {"0.29", 2'900},
                                      {"1.41420", 14'142},
                                      {"25e-1", 25'000},
                                      {"999999.9999", 9'999'999'999}}) {
        const Map map = map_with(std::string{R"("rules": {"ally_cost": )"} + text + '}');
        CHECK(map.scenario.rules.ally_cost.ticks() == ticks);
        CHECK(read_map(write_map(map), "a.json").map == map);
    }
}

TEST_CASE("a file reads the same however an editor saved it") {
    const std::string clean = write_map({.scenario = random_scenario(5)});
    const Map expected = read_map(clean, "a.json").map;
    for (const std::string& text :
         {"\xEF\xBB\xBF" + clean, with_replaced(clean, "\n", "\r\n"),
          with_replaced(clean, "\n", ""), with_replaced(clean, "\n  ", "\n\n\t"),
          with_replaced(clean, "format", "\\u0066ormat")}) {
        CHECK(read_map(text, "a.json").map == expected);
    }
}

TEST_CASE("random maps come back whole, and save to the same bytes") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Map map{.scenario = random_scenario(seed, {.max_side = seed % 50 == 0 ? 150 : 10,
                                                         .version_2 = seed % 2 == 1})};
        const std::string text = write_map(map);
        const Map reopened = read_map(text, "a.json").map;
        REQUIRE(reopened == map);
        REQUIRE(write_map(reopened) == text);
    }
}

TEST_CASE("heights that were raised and lowered again leave no trace") {
    Map map = map_with("");
    const std::string flat = write_map(map);
    map.scenario.board.tiles.set_height({1, 0}, {-32'768});
    CHECK(write_map(map).find("[0, -32768, 0],\n") != std::string::npos);
    map.scenario.board.tiles.set_height({1, 0}, {});
    CHECK(write_map(map) == flat);
}

TEST_CASE("symbols are kept where they can be, and otherwise assigned") {
    using Symbols = std::vector<std::string>;
    CHECK(symbols_assigned_to({"", "a", "a", " ", "é"}) == Symbols{"f", "a", "b", "c", "d"});
    CHECK(symbols_assigned_to({".", "Gg", ""}) == Symbols{"..", "Gg", "fo"});
    CHECK(symbols_assigned_to(Symbols(94)).back().size() == 1);
    CHECK(symbols_assigned_to(Symbols(95)).front().size() == 2);
}

TEST_CASE("the most terrains and units that a map may hold are saved and read") {
    Map map;
    Board& board = map.scenario.board;
    board.tiles = Tiles{{{-50, -50}, 100, 100}, TerrainIndex::none};
    for (const Cell cell : board.bounds()) {
        const std::size_t number = board.bounds().index_of(cell);
        if (number < limits::terrains) {
            board.terrains.push_back({.id = TerrainId{std::to_string(number)}});
        }
        board.tiles.set_terrain(cell, terrain_index(number % limits::terrains));
        map.scenario.occupancy.units.push_back(
            {UnitId{to_string(cell)}, cell, TeamId{"blue"}, ProfileId{"default"}});
    }
    REQUIRE(map.scenario.occupancy.units.size() == limits::units);
    const Map reopened = read_map(write_map(map), "a.json").map;
    io::assign_symbols(board.terrains);
    CHECK(reopened == map);
}

TEST_CASE("a map that would not open again is not written") {
    Map stray{.scenario = sketch({"S."})};
    stray.scenario.occupancy.units[0].at = {9, 9};
    CHECK(
        error_from([&] { write_map(stray); }).starts_with("the map cannot be saved: units[0].at"));
    CHECK_THROWS_AS(write_map({.scenario = sketch({"S."}), .meta = {"{broken"}}), Error);
    CHECK_THROWS_AS(write_map({.scenario = sketch({"S."}), .expectations = {{.turns = {0}}}}),
                    Error);
}

TEST_CASE("an odd map opens with warnings") {
    using Warnings = std::vector<std::string>;
    CHECK(
        warnings_with(R"("units": [{"id": "u", "at": [2, 0]}])") ==
        Warnings{
            R"(a.json:4: units[0].at: unit "u" stands on "wall" at 2,0, which is blocked for it)"});
    CHECK(warnings_with(R"("links": [{"from": [0, 0], "to": [1, 1]}])") ==
          Warnings{"a.json:4: links[0].to: the link leads to void at 1,1, which is blocked for "
                   "every profile"});
    CHECK(warnings_with(R"("profiles": [{"id": "p", "tag_costs": {"wet": 1}}])") ==
          Warnings{R"(a.json:4: profiles[0].tag_costs: no terrain has the tag "wet")"});

    const std::string stacked = R"("objects": [{"kind": "door", "at": [1, 0]}], "units": [
        {"id": "a", "at": [0, 0]}, {"id": "b", "at": [0, 0]}, {"id": "c", "at": [1, 0]}])";
    CHECK(warnings_with(stacked) ==
          Warnings{R"(a.json:5: units[1].at: unit "b" stands on the same cell as "a", 0,0)",
                   R"(a.json:5: units[2].at: unit "c" stands on a blocker at 1,0)"});
    CHECK(warnings_with(stacked + R"(, "rules": {"ally": "share", "blocker": "share"})").empty());
    CHECK(warnings_with(R"("profiles": [{"id": "p", "costs": {"wall": 1}}],
                           "units": [{"id": "u", "at": [2, 0]}])")
              .empty());
}

TEST_CASE("a flood of warnings is cut short") {
    Map map{.scenario = sketch({"S#"})};
    map.scenario.board.links.assign(500, {.from = {0, 0}, .to = {1, 0}});
    const std::vector<std::string> warnings =
        read_map(write_map(map), "a.json", {analysis::oddities_of}).warnings;
    CHECK(warnings.size() == 21);
    CHECK(warnings.back() == "a.json: and 480 more");
}

} // namespace rangelab::test
