#include "game_files.hpp"
#include "support/places.hpp"

#include <rangelab.h>
#include <rangelab/analysis/threat.hpp>
#include <rangelab/game/load.hpp>
#include <rangelab/os/paths.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

namespace rangelab::test {
namespace {

const char* read_rules(void* /*user*/, const char* /*path*/, std::size_t* size) {
    *size = rules_file.size();
    return rules_file.data();
}

struct Lane {
    rangelab_map map{};

    explicit Lane(const char* variant = nullptr) {
        REQUIRE(rangelab_load_text(lane_file.data(), lane_file.size(), "maps/lane.json", variant,
                                   read_rules, nullptr, &map) == RANGELAB_OK);
    }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane() { rangelab_destroy(map); }
};

std::vector<rangelab_reach> range_through_c(rangelab_map map, const char* unit, int turns = 1) {
    std::size_t count = 0;
    REQUIRE(rangelab_range(map, unit, turns, nullptr, 0, &count) == RANGELAB_OK);
    std::vector<rangelab_reach> cells(count);
    REQUIRE(rangelab_range(map, unit, turns, cells.data(), count, &count) == RANGELAB_OK);
    return cells;
}

/// "0 2 (3)": the costs, in brackets where the unit may not stop.
std::string costs_through_c(rangelab_map map, const char* unit = "knight") {
    std::string costs;
    for (const rangelab_reach& reach : range_through_c(map, unit)) {
        const std::string cost = to_string(Cost::from_ticks(reach.cost));
        costs += (costs.empty() ? "" : " ") + (reach.may_stop != 0 ? cost : '(' + cost + ')');
    }
    return costs;
}

bool is_same_reach(const rangelab_reach& reach, const RangeField& field) {
    const Cell cell{reach.at.x, reach.at.y};
    const Reach found{Cost::from_ticks(reach.cost), Turn{reach.turn}, reach.may_stop != 0};
    return field.at(cell) == found && field.at(cell)->ended == (reach.ended != 0) &&
           field.predecessor(cell).value_or(cell) == Cell{reach.from.x, reach.from.y};
}

bool is_refused_for(rangelab_status status, std::string_view cause) {
    return status == RANGELAB_BAD_ARGUMENT &&
           std::string_view{rangelab_message()}.find(cause) != std::string_view::npos;
}

/// The calls that take a map, a unit and a cell.
std::vector<rangelab_status> ask_everything(rangelab_map map, const char* id, rangelab_cell cell) {
    std::size_t count = 0;
    rangelab_verdict verdict{};
    rangelab_ruling ruling{};
    return {rangelab_route(map, id, 1, cell, nullptr, 0, &count),
            rangelab_judge(map, id, &cell, 1, &verdict),
            rangelab_explain(map, id, 1, cell, &ruling), rangelab_move_unit(map, id, cell, 0)};
}

} // namespace

TEST_CASE("C gets the library's ranges and threat on every shipped map") {
    for (const auto& entry : std::filesystem::directory_iterator{in_source("maps")}) {
        if (entry.path().extension() != ".json") {
            continue;
        }
        const std::string path = os::to_utf8(entry.path());
        CAPTURE(path);
        const Snapshot snapshot{load_map(entry.path()).scenario};
        RangeSolver solver;
        rangelab_map map{};
        REQUIRE(rangelab_load_file(path.c_str(), nullptr, &map) == RANGELAB_OK);
        for (const Unit& unit : snapshot.scenario().occupancy.units) {
            const RangeField field = solver.solve(snapshot.mover(unit.id), {.last_turn = Turn{2}});
            const auto cells = range_through_c(map, unit.id.text().c_str(), 2);
            CHECK(cells.size() == field.size());
            CHECK(
                std::ranges::all_of(cells, [&](auto cell) { return is_same_reach(cell, field); }));
        }
        for (const TeamId& team : snapshot.scenario().occupancy.team_ids()) {
            const analysis::ThreatMap threat = analysis::threat_from(solver, snapshot, team).run();
            std::vector<rangelab_danger> cells(snapshot.tiles().bounds().area());
            std::size_t count = 0;
            REQUIRE(rangelab_threat(map, team.text().c_str(), cells.data(), cells.size(), &count) ==
                    RANGELAB_OK);
            std::size_t position = 0;
            threat.for_each_in(threat.bounds(), [&](Cell cell, std::size_t units) {
                const rangelab_danger& danger = cells[position++];
                CHECK((cell == Cell{danger.at.x, danger.at.y} &&
                       std::cmp_equal(units, danger.units)));
            });
            CHECK(position == count);
        }
        CHECK(rangelab_destroy(map) == RANGELAB_OK);
    }
}

TEST_CASE("C builds a board and gives it profiles and units") {
    const std::array<rangelab_terrain, 2> terrains{
        {{"road", RANGELAB_POINT / 2}, {"lake", RANGELAB_BLOCKED}}};
    std::array<std::int32_t, 6> tiles{0, 0, 1, -1, 0, 0};
    const auto build = [&](const char* grid, rangelab_rect bounds, rangelab_map& map) {
        return rangelab_build(grid, bounds, terrains.data(), 2, tiles.data(), tiles.size(), &map);
    };
    rangelab_map map{};
    REQUIRE(build("square4", {-1, 5, 3, 2}, map) == RANGELAB_OK);
    rangelab_unit unit{"cart", "blue", nullptr, {-1, 5}, RANGELAB_AS_PROFILE, 0, 0, 0};
    CHECK(rangelab_add_unit(map, &unit) == RANGELAB_OK);
    CHECK(is_refused_for(rangelab_add_unit(map, &unit), "already a unit \"cart\""));
    CHECK(costs_through_c(map, "cart") == "0 0.5 1 1.5");

    CHECK(rangelab_add_profile(map, "flier", nullptr) == RANGELAB_OK);
    CHECK(rangelab_set_cost(map, "flier", "lake", RANGELAB_POINT) == RANGELAB_OK);
    unit = {"gull", "blue", "flier", {1, 6}, 3 * RANGELAB_POINT / 2, 0, 2, 3};
    CHECK(rangelab_add_unit(map, &unit) == RANGELAB_OK);
    CHECK(costs_through_c(map, "gull") == "(1.5) 1 1 0.5 0");

    std::array<rangelab_unit, 2> units{};
    std::size_t count = 0;
    REQUIRE(rangelab_units(map, units.data(), 2, &count) == RANGELAB_OK);
    CHECK(rangelab_remove_unit(map, "cart") == RANGELAB_OK);
    CHECK(std::string{units[0].id} + ' ' + units[0].profile == "cart default");
    CHECK((units[0].move == RANGELAB_AS_PROFILE && units[1].attack_max == 3));
    const char* terrain = "";
    CHECK((rangelab_terrain_at(map, {-1, 6}, &terrain) == RANGELAB_OK && terrain == nullptr));
    rangelab_info info{};
    REQUIRE(rangelab_describe(map, &info) == RANGELAB_OK);
    CHECK((std::string{info.grid} == "square4" && info.bounds.y == 5 && info.bounds.width == 3));
    rangelab_destroy(map);

    CHECK(is_refused_for(build("octagon", {0, 0, 3, 2}, map), "square4"));
    CHECK(is_refused_for(build("square4", {0, 0, 3, 3}, map), "6 tiles for 9 cells"));
    CHECK(is_refused_for(build("square4", {0, 0, -3, -2}, map), "at least one cell"));
    CHECK(is_refused_for(build("square4", {INT32_MAX, 0, 3, 2}, map), "past the limit"));
    CHECK(is_refused_for(build("square4", {0, 0, INT32_MAX, 2}, map), "the limit is"));
    tiles[4] = 2;
    CHECK(is_refused_for(build("square4", {0, 0, 3, 2}, map), "no terrain 2, at 1,1"));
    CHECK(map.id == 0);
}

TEST_CASE("every change from C shows in the next answer") {
    CHECK(costs_through_c(Lane{"rain"}.map) == "0 3 4");
    const Lane lane;
    const rangelab_map map = lane.map;
    CHECK(costs_through_c(map) == "0 2 3");
    CHECK(rangelab_set_door(map, {3, 0}, {2, 0}, 1) == RANGELAB_OK);
    CHECK(costs_through_c(map) == "0 2 3 4");
    CHECK(rangelab_set_terrain(map, {1, 0}, "plain") == RANGELAB_OK);
    CHECK(rangelab_set_door(map, {4, 0}, {4, 0}, 1) == RANGELAB_OK);
    CHECK(costs_through_c(map) == "0 1 2 3 4");
    CHECK(rangelab_move_unit(map, "knight", {5, 0}, 3 * RANGELAB_POINT) == RANGELAB_OK);
    CHECK(costs_through_c(map) == "1 0");
    CHECK(rangelab_set_rule(map, nullptr, "enemy", "pass") == RANGELAB_OK);
    CHECK(costs_through_c(map) == "1 0 (1)");

    std::size_t count = 0;
    CHECK((rangelab_threat(map, "red", nullptr, 0, &count) == RANGELAB_OK && count == 1));
    CHECK(rangelab_remove_unit(map, "orc") == RANGELAB_OK);
    CHECK((rangelab_threat(map, "red", nullptr, 0, &count) == RANGELAB_OK && count == 0));
    CHECK(is_refused_for(rangelab_threat(map, "rde", nullptr, 0, &count), "no team \"rde\""));
}

TEST_CASE("C gets routes, verdicts and reasons") {
    const Lane lane;
    std::array<rangelab_reach, 3> route{};
    std::size_t count = 0;
    CHECK(rangelab_route(lane.map, "knight", 1, {2, 0}, route.data(), 2, &count) ==
          RANGELAB_TOO_SMALL);
    CHECK((count == 3 && route[1].cost == 0));
    CHECK(rangelab_route(lane.map, "knight", 1, {2, 0}, route.data(), 3, &count) == RANGELAB_OK);
    CHECK((route[2].cost == 3 * RANGELAB_POINT && route[2].from.x == 1 && route[0].at.x == 0));
    CHECK(rangelab_route(lane.map, "knight", 1, {3, 0}, route.data(), 3, &count) == RANGELAB_OK);
    CHECK(count == 0);

    const std::array<rangelab_cell, 4> drawn{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}};
    const auto judged = [&](const rangelab_cell* cells, std::size_t length) {
        rangelab_verdict verdict{};
        REQUIRE(rangelab_judge(lane.map, "knight", cells, length, &verdict) == RANGELAB_OK);
        return std::string{verdict.refusal ? verdict.refusal : "legal"} + ' ' +
               std::to_string(verdict.legal_cells) + ' ' + std::to_string(verdict.cost);
    };
    CHECK(judged(drawn.data(), 3) == "legal 3 30000");
    CHECK(judged(drawn.data(), 4) == "edge 3 30000");
    CHECK(judged(&drawn[1], 2) == "not_a_step 0 0");
    CHECK(judged(nullptr, 0) == "not_a_step 0 0");

    rangelab_set_door(lane.map, {2, 0}, {3, 0}, 1);
    rangelab_move_unit(lane.map, "knight", {0, 0}, RANGELAB_POINT);
    rangelab_ruling ruling{};
    REQUIRE(rangelab_explain(lane.map, "knight", 1, {3, 0}, &ruling) == RANGELAB_OK);
    CHECK((std::string{ruling.reason} == "budget" && ruling.short_by == RANGELAB_POINT));
    CHECK(std::string{ruling.sentence}.starts_with("1 point short"));
}

TEST_CASE("a stale handle is an error in every C function, also once another map is made") {
    const rangelab_map stale = Lane{}.map;
    const Lane newer;
    std::size_t count = 0;
    for (const rangelab_map map : {stale, rangelab_map{0}, rangelab_map{UINT64_MAX}}) {
        std::vector<rangelab_status> statuses = ask_everything(map, "knight", {0, 0});
        statuses.insert(statuses.end(),
                        {rangelab_destroy(map), rangelab_describe(map, nullptr),
                         rangelab_terrain_at(map, {}, nullptr), rangelab_add_unit(map, nullptr),
                         rangelab_units(map, nullptr, 0, &count), rangelab_remove_unit(map, "orc"),
                         rangelab_set_terrain(map, {}, "plain"), rangelab_set_door(map, {}, {}, 1),
                         rangelab_add_profile(map, "a", nullptr), rangelab_set_cost(map, "", "", 1),
                         rangelab_set_rule(map, nullptr, "zoc", "stop"),
                         rangelab_range(map, "orc", 1, nullptr, 0, &count),
                         rangelab_threat(map, "red", nullptr, 0, &count)});
        CHECK(std::cmp_equal(std::ranges::count(statuses, RANGELAB_BAD_HANDLE), statuses.size()));
    }
    CHECK(costs_through_c(newer.map) == "0 2 3");
    CHECK(std::string{rangelab_message()}.empty());
}

TEST_CASE("null and out-of-range arguments from C are errors that change nothing") {
    const Lane lane;
    const rangelab_map map = lane.map;
    for (const auto& statuses :
         {ask_everything(map, nullptr, {0, 0}), ask_everything(map, "nobody", {0, 0}),
          ask_everything(map, "knight", {7, 0}),
          ask_everything(map, "knight", {INT32_MIN, INT32_MAX})}) {
        CHECK(std::ranges::count(statuses, RANGELAB_BAD_ARGUMENT) == 4);
    }
    std::size_t count = 0;
    rangelab_verdict verdict{};
    CHECK(is_refused_for(rangelab_range(map, "orc", 0, nullptr, 0, &count), "from 1 to 99"));
    CHECK(is_refused_for(rangelab_range(map, "orc", INT32_MAX, nullptr, 0, &count), "1 to 99"));
    CHECK(is_refused_for(rangelab_range(map, "orc", 1, nullptr, 9, &count), "items is null"));
    CHECK(is_refused_for(rangelab_units(map, nullptr, 0, nullptr), "count is null"));
    CHECK(is_refused_for(rangelab_threat(map, nullptr, nullptr, 0, &count), "team is null"));
    CHECK(is_refused_for(rangelab_describe(map, nullptr), "info is null"));
    CHECK(is_refused_for(rangelab_terrain_at(map, {}, nullptr), "terrain is null"));
    CHECK(is_refused_for(rangelab_judge(map, "orc", nullptr, 2, &verdict), "cells is null"));
    CHECK(is_refused_for(rangelab_judge(map, "orc", nullptr, 0, nullptr), "verdict is null"));
    CHECK(is_refused_for(rangelab_explain(map, "orc", 1, {}, nullptr), "ruling is null"));
    CHECK(is_refused_for(rangelab_add_unit(map, nullptr), "unit is null"));
    CHECK(is_refused_for(rangelab_remove_unit(map, nullptr), "unit is null"));
    CHECK(is_refused_for(rangelab_move_unit(map, "knight", {1, 0}, -1), "spent should be"));
    CHECK(is_refused_for(rangelab_set_terrain(map, {}, "lava"), "lava"));
    CHECK(is_refused_for(rangelab_set_door(map, {0, 0}, {5, 0}, 1), "no edge"));
    CHECK(is_refused_for(rangelab_set_door(map, {0, 0}, {0, 0}, 1), "no door"));
    CHECK(is_refused_for(rangelab_add_profile(map, "foot", nullptr), "foot"));
    CHECK(is_refused_for(rangelab_add_profile(map, "horse", "hoof"), "hoof"));
    CHECK(is_refused_for(rangelab_set_cost(map, nullptr, "forest", 0), "above 0"));
    CHECK(is_refused_for(rangelab_set_cost(map, nullptr, "forest", INT64_MAX - 1), "cost should"));
    CHECK(is_refused_for(rangelab_set_rule(map, nullptr, "zco", "stop"), "zoc"));
    CHECK(is_refused_for(rangelab_set_rule(map, nullptr, "zoc", nullptr), "value is null"));
    for (const rangelab_unit& unit : {rangelab_unit{},
                                      {"a", "b", "hoof", {}, 0, 0, 0, 0},
                                      {"", "b", nullptr, {}, 0, 0, 0, 0},
                                      {"a", "b", nullptr, {}, -2, 0, 0, 0},
                                      {"a", "b", nullptr, {}, 0, 0, 3, INT32_MIN}}) {
        CHECK(rangelab_add_unit(map, &unit) == RANGELAB_BAD_ARGUMENT);
    }
    CHECK(costs_through_c(map) == "0 2 3");
}

TEST_CASE("C is told why a map does not load") {
    rangelab_map map{7};
    CHECK(rangelab_load_file("gone é.json", nullptr, &map) == RANGELAB_BAD_FILE);
    CHECK((map.id == 0 && std::string{rangelab_message()}.find("gone é") != std::string::npos));
    CHECK(rangelab_load_text(lane_file.data(), lane_file.size(), "a.json", nullptr, nullptr,
                             nullptr, &map) == RANGELAB_BAD_FILE);
    CHECK(is_refused_for(rangelab_load_file(nullptr, nullptr, &map), "path is null"));
    CHECK(is_refused_for(rangelab_load_file("a.json", nullptr, nullptr), "map is null"));
    CHECK(is_refused_for(rangelab_load_text(nullptr, 5, "a", "", nullptr, nullptr, &map), "text"));

    std::string long_name;
    while (long_name.size() < 5000) {
        long_name += "é";
    }
    CHECK(rangelab_load_text("{", 1, long_name.c_str(), nullptr, nullptr, nullptr, &map) ==
          RANGELAB_BAD_FILE);
    CHECK(std::string{rangelab_message()}.ends_with("é"));
}

TEST_CASE("threads share a map from C until one of them destroys it") {
    const Lane lane;
    std::atomic<int> answers = 0;
    std::atomic<int> wrong = 0;
    const auto ask = [&](const char* unit, std::size_t cells) {
        std::size_t count = 0;
        while (rangelab_range(lane.map, unit, 1, nullptr, 0, &count) == RANGELAB_OK) {
            wrong += count == cells ? 0 : 1;
            if (++answers == 200) {
                rangelab_destroy(lane.map);
            }
        }
        wrong += std::string{rangelab_message()} == "the map was destroyed" ? 0 : 1;
    };
    std::thread other{ask, "orc", 2};
    ask("knight", 3);
    other.join();
    CHECK(wrong == 0);
}

} // namespace rangelab::test
