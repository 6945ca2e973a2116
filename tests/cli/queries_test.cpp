#include "calling.hpp"

#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

namespace rangelab::test {
namespace {

/// What `command` prints for the scenario; the call must succeed.
std::string printed(const std::string& command, const Scenario& scenario,
                    std::vector<std::string> options) {
    const TempFolder folder;
    options.insert(options.begin(), {command, saved(folder, scenario)});
    const Call result = call(options);
    REQUIRE_MESSAGE(result.status == 0, result.err);
    return result.out;
}

std::size_t cells_in_range(const Scenario& scenario, std::vector<std::string> options) {
    options.emplace_back("--json");
    const std::string text = printed("range", scenario, options);
    return io::JsonDocument{text, "output"}.root().at("cells").size();
}

} // namespace

TEST_CASE("info counts the cells that are not void") {
    const TempFolder folder;
    const std::string map = os::to_utf8(folder.write("é.json", R"({"format": "rangelab",
        "version": 1, "origin": [-3, 4], "grid": "hex-odd-r", "rows": [". #", "..."], "terrains": [
        {"id": "a", "symbol": ".", "cost": 2.5}, {"id": "b", "symbol": "#", "cost": "blocked"}]})"));
    CHECK(call({"info", map, "--json"}).out == R"({
  "grid": "hex-odd-r",
  "origin": [-3, 4],
  "width": 3,
  "height": 2,
  "cells": 5,
  "terrains": [
    {"id": "a", "cost": 2.5, "cells": 4},
    {"id": "b", "cost": "blocked", "cells": 1}
  ]
}
)");
    CHECK(call({"info", map})
              .out.ends_with("    -3  -2  -1\n"
                             "4    .       #\n"
                             "5      .   .   .\n"));
    CHECK(call({"path", map, "--at=-3,4", "--to=-3,5", "--json"}).out ==
          "{\"reachable\": true, \"cost\": 2.5, \"path\": [[-3, 4], [-3, 5]]}\n");
}

TEST_CASE("range prints each cell, row by row") {
    const Scenario corridor = sketch({"SA.E."}, 4);
    CHECK(printed("range", corridor, {"--unit", "hero", "--json"}) == R"({"cells": [
  {"at": [0, 0], "cost": 0, "from": null, "stop": true, "turn": 1},
  {"at": [1, 0], "cost": 1, "from": [0, 0], "stop": false, "turn": 1},
  {"at": [2, 0], "cost": 2, "from": [1, 0], "stop": true, "turn": 1}
]}
)");
    const std::string drawn = printed("range", corridor, {"--unit", "hero"});
    CHECK(drawn.starts_with("From 0,0 with move 4, hero reaches 3 cells and can stop on 2."));
    CHECK(mentions(drawn, "0    @ (1)   2   .   .\n"));
}

TEST_CASE("range --turns counts the turn that an ally wastes") {
    CHECK(mentions(
        printed("range", sketch({"S.A.."}, 2), {"--unit", "hero", "--turns", "3", "--json"}),
        R"({"at": [4, 0], "cost": 1, "from": [3, 0], "stop": true, "turn": 3})"));
}

TEST_CASE("range --json is the solver's field, on random maps") {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        CAPTURE(seed);
        const Snapshot snapshot{random_scenario(seed)};
        const RangeField field =
            RangeSolver{}.solve(snapshot.mover(UnitId{"u0"}), {.last_turn = {2}});
        const std::string text =
            printed("range", snapshot.scenario(), {"--unit", "u0", "--turns", "2", "--json"});
        const io::JsonDocument document{text, "output"};
        REQUIRE(document.root().at("cells").size() == field.size());
        for (const io::JsonValue& entry : document.root().at("cells").elements()) {
            const auto cell = entry.at("at").as<Cell>();
            CHECK(field.at(cell) == Reach{entry.at("cost").as<Cost>(),
                                          {entry.at("turn").as<std::int32_t>()},
                                          entry.at("stop").boolean(),
                                          entry.find("ended").has_value()});
            CHECK(io::to_json(entry.at("from")) == io::to_json(field.predecessor(cell)));
        }
    }
}

TEST_CASE("a range larger than one block of output is whole, and is not drawn") {
    const Scenario plain = sketch(std::vector(20, std::string(200, '.')));
    CHECK(cells_in_range(plain, {"--at", "0,0", "--move", "inf"}) == 4000);
    CHECK(mentions(printed("range", plain, {"--at", "0,0", "--move", "inf"}), "too large to draw"));
    CHECK(mentions(printed("range", plain, {"--at", "100,0", "--move", "1"}),
                   "  98  99 100 101 102\n"));
}

TEST_CASE("--move, --grid and --rule override the map and its profiles") {
    Scenario scenario = sketch({"...", ".SE", "..."}, 1);
    scenario.profiles[0].rules.enemy = Passage::block;
    CHECK(cells_in_range(scenario, {"--unit", "hero"}) == 4);
    CHECK(cells_in_range(scenario, {"--unit", "hero", "--move", "0"}) == 1);
    CHECK(cells_in_range(scenario, {"--unit", "hero", "--grid", "hex-even-q"}) == 6);
    CHECK(cells_in_range(scenario, {"--rule", "enemy=pass", "--rule", "diagonal=1", "--grid",
                                    "square8", "--unit", "hero"}) == 9);
}

TEST_CASE("--grid leaves out the edges that the other grid has no side for") {
    Scenario scenario = sketch({"S.", ".."}, 5, Grid::hex_odd_r);
    scenario.board.edge_types = {{.id = EdgeTypeId{"wall"}}};
    scenario.board.edges = {{.from = {1, 0}, .to = {0, 1}, .type = EdgeTypeId{"wall"}}};
    const TempFolder folder;
    const Call result =
        call({"range", saved(folder, scenario), "--unit", "hero", "--grid", "square4"});
    CHECK(result.status == 0);
    CHECK(result.err.starts_with("warning: --grid: edges left out"));
}

TEST_CASE("every unit is a probe's enemy") {
    Scenario scenario = sketch({".S."});
    CHECK(cells_in_range(scenario, {"--at", "0,0"}) == 1);
    scenario.profiles.push_back({.id = ProfileId{"ghost"}, .rules = {.enemy = Passage::pass}});
    CHECK(cells_in_range(scenario, {"--at", "0,0", "--profile", "ghost"}) == 3);
}

TEST_CASE("path is reachable only where the unit may stop this turn") {
    const auto path_to = [](const std::string& target) {
        return printed("path", sketch({"SA~."}, 4), {"--unit", "hero", "--to", target, "--json"});
    };
    const std::string unreachable = "{\"reachable\": false, \"cost\": null, \"path\": []}\n";
    CHECK(path_to("0,0") == "{\"reachable\": true, \"cost\": 0, \"path\": [[0, 0]]}\n");
    CHECK(path_to("1,0") == unreachable);
    CHECK(path_to("2,0") ==
          "{\"reachable\": true, \"cost\": 4, \"path\": [[0, 0], [1, 0], [2, 0]]}\n");
    CHECK(path_to("3,0") == unreachable);
    CHECK(printed("path", sketch({"S.~"}), {"--unit", "hero", "--to", "2,0"})
              .ends_with("2,0   swamp       3      4\n"));
}

TEST_CASE("path and explain look several turns ahead") {
    const auto asked = [](const std::string& command, const std::string& turns) {
        return printed(command, sketch({"S.A.."}, 2),
                       {"--unit", "hero", "--to", "4,0", "--turns", turns, "--json"});
    };
    CHECK(asked("path", "3") == "{\"reachable\": true, \"cost\": 1, \"path\": [[0, 0], [1, 0], [2, "
                                "0], [3, 0], [4, 0]], \"turn\": 3}\n");
    CHECK(asked("path", "2") ==
          "{\"reachable\": false, \"cost\": null, \"path\": [], \"turn\": null}\n");
    CHECK(asked("explain", "3").find("\"reason\": \"ok\",\n  \"turn\": 3,") != std::string::npos);
    CHECK(asked("explain", "2").find("\"reason\": \"budget\",\n  \"short_by\": 1,") !=
          std::string::npos);
}

TEST_CASE("a range says where the move ends, and heeds a hidden unit only when it is revealed") {
    Scenario scenario = sketch({"S..E."});
    scenario.rules.zoc = ZoneOfControl::stop;
    scenario.occupancy.units[1].hidden = true;
    CHECK(cells_in_range(scenario, {"--unit", "hero"}) == 5);
    CHECK(printed("range", scenario, {"--unit", "hero", "--reveal", "--json"})
              .ends_with("\"turn\": 1},\n  {\"at\": [2, 0], \"cost\": 2, \"from\": [1, 0], "
                         "\"stop\": true, \"turn\": 1, \"ended\": true}\n]}\n"));
}

TEST_CASE("a unit on blocked terrain gets a warning and walks off it") {
    Scenario scenario = sketch({"#S"});
    scenario.occupancy.units[0].at = {0, 0};
    const TempFolder folder;
    const Call result =
        call({"path", saved(folder, scenario), "--unit", "hero", "--to", "1,0", "--json"});
    CHECK(result.status == 0);
    CHECK(result.err.starts_with("warning: "));
    CHECK(result.out.starts_with("{\"reachable\": true"));
}

TEST_CASE("convert keeps a saved map's bytes, and a failure keeps the old file") {
    const TempFolder folder;
    const std::string in = saved(folder, random_scenario(3));
    const std::filesystem::path out = folder.path() / "out.json";
    REQUIRE(call({"convert", in, os::to_utf8(out)}).status == 0);
    CHECK(contents_of(out) == contents_of(os::path_from_utf8(in)));

    CHECK(call({"convert", os::to_utf8(folder.write("bad.json", "{")), os::to_utf8(out)}).status ==
          2);
    CHECK(contents_of(out) == contents_of(os::path_from_utf8(in)));
}

TEST_CASE("convert turns a Moving AI map into one with the same range") {
    const TempFolder folder;
    const std::string in =
        os::to_utf8(folder.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n..T\n...\n"));
    const std::string out = os::to_utf8(folder.path() / "a.json");
    REQUIRE(call({"convert", in, out}).status == 0);
    const std::string range = call({"range", out, "--at", "0,0", "--json"}).out;
    CHECK(mentions(range, R"("at": [2, 1], "cost": 2.4142)"));
    CHECK(range == call({"range", in, "--at", "0,0", "--json"}).out);
}

} // namespace rangelab::test
