#include "render/rivals.hpp"
#include "render/saved_scenes.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

TEST_CASE("rivals: a kept baseline gives back the earlier ground, costs, moves, rules and units") {
    Scenario earlier = sketch({"S.~A", "f..."}, 4);
    earlier.profiles[0].costs[TerrainId{"swamp"}] = Cost::points(4);
    earlier.occupancy.units[1].move = Cost::points(2);
    Scenario now = earlier;
    now.board.tiles.set_terrain({1, 1}, now.board.tiles.terrain({2, 0}));
    now.profiles[0].costs[TerrainId{"swamp"}] = Cost::points(1);
    now.profiles[0].move = Cost::points(9);
    now.rules.ally = Passage::block;
    now.occupancy.units[0].at = {1, 0};
    now.occupancy.units[1].move = Cost::points(3);
    now.occupancy.units.push_back(
        {.id = UnitId{"new"}, .at = {3, 1}, .profile = now.profiles[0].id});

    const render::KeptBaseline kept = render::baseline_between(earlier, now);
    CHECK(kept.left_out.empty());
    CHECK(render::rival_scenario(kept.baseline, now, {}) == earlier);
    CHECK(render::baseline_between(now, now).baseline == io::SavedBaseline{});
}

TEST_CASE("rivals: a profile keeps its earlier cost when only the one it extends has changed") {
    Scenario earlier = sketch({"S~"});
    const TerrainId swamp{"swamp"};
    const ProfileId heir{"heir"};
    earlier.profiles[0].costs[swamp] = Cost::points(7);
    earlier.profiles.push_back(
        {.id = heir, .extends = earlier.profiles[0].id, .costs = {{swamp, Cost::points(2)}}});
    Scenario now = earlier;
    now.profiles[0].costs[swamp] = Cost::points(2);
    now.profiles[1].costs.clear();
    CHECK(render::rival_scenario(render::baseline_between(earlier, now).baseline, now, {}) ==
          earlier);
}

TEST_CASE("rivals: what a baseline cannot keep is named") {
    const Scenario earlier = sketch({"S A"});
    Scenario now = earlier;
    now.board.tiles.set_terrain({1, 0}, terrain_index(0));
    now.board.tiles.set_height({0, 0}, {1});
    now.occupancy.units.pop_back();
    now.occupancy.objects.push_back({.at = {2, 0}});
    now.profiles[0].rules.enemy = Passage::pass;
    CHECK(render::baseline_between(earlier, now).left_out ==
          std::vector<std::string>{"ground on some cells", "heights", "objects",
                                   "profiles' other settings", "units that are gone"});
}

TEST_CASE("rivals: positions and comparisons that name what is gone are left out, and said") {
    const Scenario scenario = sketch({"S."});
    const io::SavedScene scene{.positions = {{UnitId{"ghost"}, {1, 0}}, {UnitId{"hero"}, {7, 0}}},
                               .comparison = io::SavedComparison{ProfileId{"gone"}}};
    CHECK(render::scenario_of(scene, scenario) == scenario);
    CHECK_FALSE(render::comparison_of(scene, scenario));
    CHECK(render::missing_from(scenario, scene) ==
          std::vector<std::string>{"unit \"ghost\"", "cell 7,0", "profile \"gone\""});
}

} // namespace rangelab::test
