#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>

namespace rangelab::test {
namespace {

/// A "child" profile that extends "default", over a swamp that is both wet and soft.
struct Family {
    Scenario scenario = sketch({"~"});

    Family() {
        scenario.board.terrains.at(2).tags = {Tag{"wet"}, Tag{"soft"}};
        scenario.profiles.push_back({.id = ProfileId{"child"}, .extends = ProfileId{"default"}});
    }
    Profile& parent() { return scenario.profiles.front(); }
    Profile& child() { return scenario.profiles.back(); }
    detail::ResolvedProfile resolved() { return detail::resolve_profile(scenario, child()); }
    Cost swamp_cost() { return resolved().cost_of(terrain_index(2)); }
};

} // namespace

TEST_CASE_FIXTURE(Family,
                  "a cost is the profile's entry, else its dearest tag, else the terrain's") {
    CHECK(swamp_cost() == Cost::points(3));
    child().tag_costs[Tag{"wet"}] = Cost::points(1);
    CHECK(swamp_cost() == Cost::points(1));
    child().tag_costs[Tag{"soft"}] = Cost::points(2);
    CHECK(swamp_cost() == Cost::points(2));
    child().costs[TerrainId{"swamp"}] = Cost::parse("0.5");
    CHECK(swamp_cost() == Cost::parse("0.5"));
}

TEST_CASE_FIXTURE(Family, "cost tables merge key by key before they are consulted") {
    parent().tag_costs = {{Tag{"wet"}, Cost::blocked()}, {Tag{"soft"}, Cost::points(4)}};
    child().tag_costs[Tag{"wet"}] = Cost::points(1);
    CHECK(swamp_cost() == Cost::points(4));
    const detail::CostSource source =
        detail::cost_source(detail::lineage_of(scenario, child()), scenario.board.terrains.at(2));
    CHECK(source.profile == &parent());
    CHECK(*source.tag == Tag{"soft"});

    parent().costs[TerrainId{"swamp"}] = Cost::points(7);
    CHECK(swamp_cost() == Cost::points(7));
}

TEST_CASE_FIXTURE(Family, "edge costs merge too") {
    scenario.board.edge_types = {
        {.id = EdgeTypeId{"a"}}, {.id = EdgeTypeId{"b"}}, {.id = EdgeTypeId{"c"}}};
    parent().edge_costs = {{EdgeTypeId{"a"}, Cost::points(1)}, {EdgeTypeId{"b"}, Cost::points(1)}};
    child().edge_costs[EdgeTypeId{"b"}] = Cost{};
    CHECK(resolved().edge_costs == std::vector{Cost::points(1), Cost{}, Cost::blocked()});
}

TEST_CASE_FIXTURE(Family, "move, attack and no_stop are inherited or replaced whole") {
    parent().move.reset();
    CHECK(resolved().move == Cost::points(5));
    parent().move = Cost::points(8);
    parent().attack = {2, 3};
    parent().no_stop = {{TerrainId{"swamp"}}};
    CHECK(resolved().move == Cost::points(8));
    CHECK(resolved().attack == AttackRange{2, 3});
    CHECK(resolved().forbids_stop_on(terrain_index(2)));
    CHECK_FALSE(resolved().forbids_stop_on(TerrainIndex::none));

    child().move = Cost{};
    child().no_stop.emplace();
    CHECK(resolved().move == Cost{});
    CHECK_FALSE(resolved().forbids_stop_on(terrain_index(2)));
}

TEST_CASE_FIXTURE(Family, "rules are the map's, then the parent's, then the profile's own") {
    scenario.rules = {.ally = Passage::block, .zoc = ZoneOfControl::stop, .climb = {1}};
    parent().rules = {.ally = Passage::share, .zoc = ZoneOfControl::toll};
    child().rules = {.zoc = ZoneOfControl::none};
    CHECK(resolved().rules == Rules{.ally = Passage::share, .climb = {1}});

    detail::impose_rules(scenario, {.zoc = ZoneOfControl::no_slip});
    CHECK(resolved().rules ==
          Rules{.ally = Passage::share, .zoc = ZoneOfControl::no_slip, .climb = {1}});
}

TEST_CASE("teams are listed once each, the declared ones first") {
    Occupancy occupancy = sketch({"SAE"}).occupancy;
    occupancy.teams = {{.id = TeamId{"red"}}};
    occupancy.alliances = {{TeamId{"green"}, TeamId{"blue"}}};
    CHECK(occupancy.team_ids() == std::vector{TeamId{"red"}, TeamId{"blue"}, TeamId{"green"}});
    CHECK(occupancy.are_allies(TeamId{"red"}, TeamId{"red"}));
    CHECK(occupancy.are_allies(TeamId{"blue"}, TeamId{"green"}));
    CHECK_FALSE(occupancy.are_allies(TeamId{"blue"}, TeamId{"red"}));
}

} // namespace rangelab::test
