#include "support/printing.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/limits.hpp>

namespace rangelab::test {
namespace {

/// A valid scenario with one of everything, for each test to break.
struct Breakable {
    Scenario scenario = sketch({"S.B", "..E"});
    Board& board = scenario.board;
    Occupancy& occupancy = scenario.occupancy;

    Breakable() {
        board.edge_types = {{.id = EdgeTypeId{"fence"}}};
        board.edges = {{.from = {0, 0}, .to = {1, 0}, .type = EdgeTypeId{"fence"}}};
        board.links = {{.from = {0, 0}, .to = {1, 1}}};
        intact_ = scenario;
    }
    Profile& profile() { return scenario.profiles.front(); }
    Unit& enemy() { return occupancy.units.back(); }

    /// Checks what is reported, then mends the scenario.
    void expect(const std::string& place, const char* cause) {
        const Problem problem = find_error(scenario).value_or(Problem{});
        CHECK(problem.place == place);
        CHECK_MESSAGE(problem.cause.find(cause) != std::string::npos, problem.cause);
        scenario = intact_;
    }

private:
    Scenario intact_;
};

} // namespace

TEST_CASE("random scenarios are valid, and the same for a seed on every platform") {
    std::uint64_t digest = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = random_scenario(seed);
        REQUIRE_FALSE(find_error(scenario));
        // Units come last but for the objects, so any stray roll before them shows here.
        const Cell last = scenario.occupancy.units.back().at;
        digest = digest * 31 + scenario.board.bounds().index_of(last) +
                 scenario.occupancy.objects.size();
    }
    CHECK(digest == 8589828966727585872U);
}

TEST_CASE_FIXTURE(Breakable, "what is odd but usable is no error") {
    board.tiles.set_terrain({0, 0}, terrain_index(3));
    board.tiles.set_terrain({1, 1}, TerrainIndex::none);
    enemy().at = {0, 0};
    enemy().spent = Cost::points(99);
    CHECK_FALSE(find_error(scenario));
}

TEST_CASE_FIXTURE(Breakable, "ids are present and distinct") {
    board.terrains.at(2).id = TerrainId{"plain"};
    expect("terrains[2].id", "duplicate id \"plain\"");
    enemy().id = UnitId{"hero"};
    expect("units[1].id", "duplicate id \"hero\"");
    scenario.profiles.push_back(default_profile());
    expect("profiles[1].id", "duplicate");
    board.edge_types.push_back({.id = EdgeTypeId{"fence"}});
    expect("edge_types[1].id", "duplicate");
    enemy().id = {};
    expect("units[1].id", "empty");
    enemy().team = {};
    expect("units[1].team", "empty");
}

TEST_CASE_FIXTURE(Breakable, "an unknown id is named, with the nearest known one") {
    enemy().profile = ProfileId{"defualt"};
    expect("units[1].profile", R"(unknown profile "defualt"; the nearest is "default")");
    profile().costs[TerrainId{"forrest"}] = Cost::points(1);
    expect("profiles[0].costs", "the nearest is \"forest\"");
    profile().no_stop = {{TerrainId{"Water"}}};
    expect("profiles[0].no_stop", "the nearest is \"water\"");
    profile().edge_costs[EdgeTypeId{"hedge"}] = Cost{};
    expect("profiles[0].edge_costs", "unknown edge type");
    profile().extends = ProfileId{"base"};
    expect("profiles[0].extends", "unknown profile");
    board.edges.front().type = EdgeTypeId{"hedge"};
    expect("edges[0].type", "unknown edge type");
}

TEST_CASE_FIXTURE(Breakable, "everything stands on the board") {
    enemy().at = {3, 0};
    expect("units[1].at", "3,0 is off the board");
    occupancy.objects.front().at = {0, -1};
    expect("objects[0].at", "off the board");
    board.links.front().to = {2'147'483'647, 0};
    expect("links[0].to", "off the board");
    board.edges.front().to = {-1, 0};
    expect("edges[0].between", "off the board");
    board.tiles = {};
    expect("rows", "at least one cell");
}

TEST_CASE_FIXTURE(Breakable, "an edge lies on a side, and a side has one edge") {
    board.grid = Grid::square8;
    board.edges.front().to = {1, 1};
    expect("edges[0].between", "do not share a side");
    board.edges.push_back({.from = {1, 0}, .to = {0, 0}, .type = EdgeTypeId{"fence"}});
    expect("edges[1].between", "already an edge");
}

TEST_CASE_FIXTURE(Breakable, "numbers lie within their ranges") {
    board.terrains.front().cost = Cost{};
    expect("terrains[0].cost", "above 0");
    profile().tag_costs[Tag{"wet"}] = Cost{};
    expect("profiles[0].tag_costs.wet", "above 0");
    scenario.rules.void_cost = Cost{};
    expect("rules.void", "above 0");
    board.links.front().cost = Cost::points(-1);
    expect("links[0].cost", "negative");
    occupancy.objects.front().cost = limits::cost + Cost::from_ticks(1);
    expect("objects[0].cost", "at most");
    enemy().move = Cost::blocked();
    expect("units[1].move", "number of points");
    enemy().attack = {2, 1};
    expect("units[1].attack", "min <= max");
    profile().rules.diagonal = Diagonal::scaled(Cost::parse("2.0001"));
    expect("profiles[0].rules.diagonal", "from 1 to 2");
    scenario.rules.drop = {-1};
    expect("rules.drop", "negative");
    board.links.resize(limits::links + 1, board.links.front());
    expect("links", "the limit is 10000");
}

TEST_CASE_FIXTURE(Breakable, "an extends cycle is spelled out, also behind a profile outside it") {
    profile().extends = ProfileId{"default"};
    expect("profiles[0].extends", "cycle");
    profile().extends = ProfileId{"a"};
    scenario.profiles.push_back({.id = ProfileId{"a"}, .extends = ProfileId{"b"}});
    scenario.profiles.push_back({.id = ProfileId{"b"}, .extends = ProfileId{"a"}});
    expect("profiles[1].extends", R"("a" extends "b" extends "a")");
}

} // namespace rangelab::test
