#include "looking.hpp"

#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

Drawn seen(const Scenario& scenario, const render::View& view = {.who = sketched_hero}) {
    return {scenario, view, camera_over(scenario.board, 48)};
}

constexpr render::WorldPoint off_centre{0.2, -0.3};

} // namespace

TEST_CASE("drawing: a large unit's range is the ground that its body can cover") {
    Scenario scenario = sketch({"S....", ".....", "....."}, 1);
    scenario.occupancy.units[0].size = 2;
    const Drawn range = seen(scenario);
    const Drawn bare = seen(scenario, {.who = sketched_hero, .overlays = {}});
    const auto is_lit = [&](Cell cell) {
        return range.color_at(cell, off_centre) == bare.color_at(cell, off_centre);
    };
    CHECK((is_lit({2, 1}) && is_lit({1, 2})));
    CHECK_FALSE((is_lit({2, 2}) || is_lit({3, 0})));

    const Drawn pointed = seen(scenario, {.who = sketched_hero, .target = Cell{3, 1}});
    CHECK(pointed.color_at({4, 2}) != range.color_at({4, 2}));
}

TEST_CASE("drawing: the search playback marks where a move ends") {
    Scenario scenario = sketch({".S~."}, 9);
    scenario.transitions = {{.to = GroundName{"swamp"}, .ends_move = true}};
    const analysis::SearchPlayback playback{Snapshot{scenario}.mover(sketched_hero)};
    const auto last = std::make_shared<analysis::SearchFrame>(playback.frame(playback.steps()));
    for (const auto& [cell, known] : last->cells) {
        CHECK(known.ended == (cell == Cell{2, 0}));
    }
    CHECK(Drawn{scenario, {}, camera_over(scenario.board, 48), render::Readings{.search = last}}
              .lists("The move ends here"));
}

TEST_CASE("drawing: a hidden unit is a ghost") {
    Scenario scenario = sketch({"S.E"}, 0);
    const Color solid = seen(scenario).color_at({2, 0}, {0.25, 0});
    scenario.occupancy.units[1].hidden = true;
    const Color ghost = seen(scenario).color_at({2, 0}, {0.25, 0});
    scenario.occupancy.units.pop_back();
    CHECK(ghost != solid);
    CHECK(ghost != seen(scenario).color_at({2, 0}, {0.25, 0}));
}

TEST_CASE("drawing: a rule is in the legend only where the map uses it") {
    Scenario scenario = sketch({"S.~..E"}, 9);
    scenario.rules.zoc = ZoneOfControl::toll;
    const render::View view{.who = sketched_hero,
                            .overlays = {render::Overlay::range, render::Overlay::zone}};
    const auto labels = {"Step with its own price", "Step that ends the move", "The move ends here",
                         "Lets this unit by", "Never in a zone"};
    for (const char* label : labels) {
        CHECK_FALSE(seen(scenario, view).lists(label));
    }
    scenario.transitions = {{.to = GroundName{"swamp"}, .ends_move = true},
                            {.cost = Cost::points(1)}};
    scenario.profiles[0].meets = {{{.passage = Passage::pass}}};
    find_by_id(scenario.board.terrains, TerrainId{"swamp"})->no_zone = true;
    for (const char* label : labels) {
        CHECK_MESSAGE(seen(scenario, view).lists(label), label);
    }
}

} // namespace rangelab::test
