// fixtures/version-1.json is frozen. Never edit it: a later key gets a fixture of its own.

#include "map_text.hpp"

#include "support/places.hpp"

namespace rangelab::test {
namespace {

std::string frozen_text() {
    return contents_of(in_source("tests/io/fixtures/version-1.json"));
}

io::Map frozen_map() {
    return io::read_map(frozen_text(), "version-1.json").map;
}

} // namespace

TEST_CASE("version 1 opens without warnings and saves to the same bytes") {
    CHECK(io::read_map(frozen_text(), "version-1.json", {analysis::oddities_of}).warnings.empty());
    CHECK(io::write_map(frozen_map()) == frozen_text());
}

TEST_CASE("version 1's board keeps its meaning") {
    const Board board = frozen_map().scenario.board;
    CHECK(board.grid == Grid::square8);
    CHECK(board.bounds() == CellRect{{-2, 3}, 5, 3});
    CHECK(*board.terrain_at({-1, 3}) == Terrain{.id = TerrainId{"swamp"},
                                                .symbol = "~~",
                                                .cost = Cost::from_ticks(20'625),
                                                .tags = {Tag{"wet"}, Tag{"soft"}},
                                                .color = Color{0x5B, 0x8F, 0xC7},
                                                .pattern = "reeds",
                                                .meta = {R"({"sound": "splash"})"}});
    CHECK(board.terrain_at({2, 3})->blocks_sight);
    CHECK(board.terrain_at({-1, 4}) == nullptr);
    CHECK(board.tiles.height({0, 4}) == Height{-1});
    CHECK(board.edge_types.at(0) ==
          EdgeType{EdgeTypeId{"fence"}, Cost::parse("0.5"), Color{0x8A, 0x6D, 0x3B}, true, {"1"}});
    CHECK(board.edges.at(0) == Edge{{-1, 5}, {-2, 5}, EdgeTypeId{"fence"}, true, true, {"[1, 2]"}});
    CHECK(board.links.at(0) == Link{{-2, 4}, {2, 5}, Cost::parse("1.5"), true, {"\"stairs\""}});
}

TEST_CASE("version 1's rules and profiles keep their meaning") {
    const Scenario scenario = frozen_map().scenario;
    CHECK(scenario.rules == Rules{.ally = Passage::share,
                                  .enemy = Passage::pass,
                                  .blocker = Passage::pass,
                                  .ally_cost = Cost::points(1),
                                  .enemy_cost = Cost::points(2),
                                  .void_cost = Cost::points(3),
                                  .diagonal = Diagonal::alternate(),
                                  .corners = Corners::one,
                                  .zoc = ZoneOfControl::toll,
                                  .zoc_cost = Cost::points(4),
                                  .zoc_ally_lifts = true,
                                  .climb = {1},
                                  .drop = {2},
                                  .climb_cost = Cost::parse("0.25"),
                                  .last_step = LastStep::any,
                                  .line_of_sight = true});
    CHECK(scenario.profiles.at(1) ==
          Profile{
              .id = ProfileId{"flier"},
              .extends = ProfileId{"foot"},
              .move = Cost::parse("6.5"),
              .costs = {{TerrainId{"wall"}, Cost::points(2)}},
              .tag_costs = {{Tag{"wet"}, Cost::points(1)}},
              .edge_costs = {{EdgeTypeId{"fence"}, Cost{}}},
              .no_stop = std::vector{TerrainId{"wall"}},
              .attack = AttackRange{2, 3},
              .rules = {.diagonal = Diagonal::scaled(Cost::parse("1.4142")), .climb = LevelLimit{}},
              .meta = {"null"}});
}

TEST_CASE("version 1's occupants and expectations keep their meaning") {
    const io::Map map = frozen_map();
    const Occupancy& occupancy = map.scenario.occupancy;
    CHECK(occupancy.are_allies(TeamId{"blue"}, TeamId{"green"}));
    CHECK(occupancy.teams.at(0).color == Color{0x33, 0x66, 0xCC});
    CHECK(occupancy.units.at(1) == Unit{.id = UnitId{"harpy"},
                                        .at = {2, 4},
                                        .team = TeamId{"red"},
                                        .profile = ProfileId{"flier"},
                                        .move = Cost::points(3),
                                        .attack = AttackRange{1, 2},
                                        .spent = Cost::parse("0.5"),
                                        .zoc = false,
                                        .meta = {R"({"hp": 12})"}});
    CHECK(occupancy.objects ==
          std::vector<Object>{
              {.kind = ObjectKind::blocker, .at = {0, 5}, .meta = {"true"}},
              {.kind = ObjectKind::door, .at = {1, 5}, .open = true},
              {.kind = ObjectKind::hazard, .at = {1, 3}, .cost = Cost::points(2)},
              {.kind = ObjectKind::reservation, .at = {-1, 5}, .reserved_for = UnitId{"knight"}}});
    CHECK(map.expectations.at(0) == io::Expectation{.at = {-1, 3},
                                                    .unit = UnitId{"knight"},
                                                    .cost = Cost::parse("2.0625"),
                                                    .turns = {2},
                                                    .note = "The swamp is affordable",
                                                    .meta = {"{}"}});
    CHECK(map.expectations.at(2).team == TeamId{"green"});
}

} // namespace rangelab::test
