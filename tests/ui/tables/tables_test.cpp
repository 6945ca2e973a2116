#include "editor/tables/rule_sheet.hpp"
#include "harness/driver.hpp"
#include "render/patterns.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/board/detail/rule_table.hpp>

namespace rangelab::test {
namespace {

Scenario swamp_corridor() {
    return sketch({"S~A....E"}, 4);
}

Cost shown_cost(Driver& ui, Cell cell) {
    const std::optional<Reach> reach = ui.readings().range->field.at(cell);
    return reach ? reach->cost : Cost::blocked();
}

} // namespace

TEST_CASE("a cost is typed, blocked and given back to the terrain") {
    Driver ui;
    ui.load(swamp_corridor());
    ui.enter("swamp for default", "1,25");
    CHECK(shown_cost(ui, {1, 0}) == Cost::parse("1.25"));
    ui.enter("swamp for default", "-");
    CHECK(shown_cost(ui, {1, 0}) == Cost::blocked());
    ui.enter("swamp for default", "");
    CHECK(ui.scenario() == swamp_corridor());
    CHECK(ui.tab().document().history().size() == 3);

    for (const char* bad : {"cheap", "0", "-2", "1.00001"}) {
        ui.enter("cost of swamp", bad);
        CHECK(ui.scenario() == swamp_corridor());
    }
    CHECK(ui.editor().notices().size() == 4);
}

TEST_CASE("dragging a cost recomputes the range at once, as one step that Escape rolls back") {
    Driver ui;
    ui.load(swamp_corridor());
    const render::Point start = ui.find("cost of swamp").centre();
    ui.move_to(start);
    ui.press();
    ui.move_to(start - render::Point{24, 0});
    CHECK(shown_cost(ui, {1, 0}) == Cost::points(2));
    ui.move_to(start - render::Point{48, 0});
    CHECK(shown_cost(ui, {1, 0}) == Cost::points(1));
    SUBCASE("let go") {
        ui.release();
        CHECK(ui.tab().document().history().size() == 1);
        ui.key("Ctrl+Z");
    }
    SUBCASE("escaped") {
        ui.key("Esc");
        ui.move_to(start - render::Point{36, 0});
        ui.release();
        CHECK(ui.tab().selected_unit() != nullptr);
    }
    CHECK(ui.scenario() == swamp_corridor());
}

TEST_CASE("a terrain can be made one to cross but not stop on") {
    Driver ui;
    ui.load(swamp_corridor());
    ui.click("swamp for default", ui::Button::right);
    ui.click("Cross, but do not stop");
    CHECK_FALSE(ui.readings().range->field.at({1, 0})->may_stop);
}

TEST_CASE("the move slider sets the profile's move, or the unit's own if it has one") {
    Driver ui;
    ui.load(swamp_corridor());
    CHECK(ui.shows("Move of default units"));
    ui.click("Move slider");
    CHECK(ui.scenario().profiles[0].move == Cost::points(8));
    CHECK(shown_cost(ui, {6, 0}) == Cost::points(8));
    ui.click("page Unit");
    ui.enter("Own move", "1");
    CHECK(ui.shows("Own move of hero"));
    ui.click("Move slider");
    CHECK(ui.tab().selected_unit()->move == Cost::points(8));
}

TEST_CASE("occupancy policies are plain choices, for the map or for one profile") {
    Driver ui;
    ui.load(swamp_corridor());
    ui.choose({"page Rules", "Allies", "Cross or stop"});
    CHECK(ui.readings().range->field.at({2, 0})->may_stop);
    ui.choose({"Rules for", "default", "Allies", "Block the way"});
    CHECK(ui.scenario().rules.ally == Passage::share);
    CHECK(shown_cost(ui, {2, 0}) == Cost::blocked());
    ui.click("Follow the map's rule");
    CHECK(shown_cost(ui, {2, 0}) == Cost::points(4));
    ui.key("Ctrl+Z");
    CHECK(shown_cost(ui, {2, 0}) == Cost::blocked());
}

TEST_CASE("every rule has a control and an explanation, and each choice sets it") {
    Driver ui;
    ui.load(sketch({"S.", ".E"}, 4, Grid::square8));
    ui.choose({"page Rules", "More rules"});
    for (const std::string_view key : detail::rule_keys()) {
        CAPTURE(key);
        const auto rule = std::ranges::find(editor::rule_sheet(), key, &editor::RuleInfo::key);
        REQUIRE(rule != editor::rule_sheet().end());
        CHECK(ui.shows(rule->help));
        const auto value = [&] { return editor::rule_state(ui.scenario(), {}, key).value; };
        for (const editor::RuleChoice& choice : rule->choices) {
            ui.choose({rule->label, choice.label});
            CHECK(value() == choice.value);
        }
        if (!rule->number_label.empty()) {
            ui.choose({rule->label, rule->number_label});
        }
        if (rule->number != editor::RuleInfo::Number::never) {
            ui.enter(std::string{rule->label} + " value", "2");
            CHECK(value() == "2");
        }
    }
    CHECK(ui.readings().zone);
}

TEST_CASE("what is added is named first, and an empty or taken name is refused in place") {
    Driver ui;
    ui.load(swamp_corridor());
    const auto answer = [&](std::u32string_view text, std::string_view key) {
        ui.type(text);
        ui.key(key);
    };
    ui.click("Add terrain");
    answer(U" ", "Enter");
    CHECK(ui.shows("Type a name for the terrain."));
    answer(U"swamp ", "Enter");
    CHECK(ui.shows("Another terrain is called swamp."));
    answer(U"lava", "Tab");
    answer(U"0", "Enter");
    CHECK(ui.shows("Cost: expected a number above 0"));
    CHECK(ui.scenario() == swamp_corridor());
    ui.enter("New number", "-");
    const Terrain added = ui.scenario().board.terrains.back();
    CHECK(added == Terrain{.id = TerrainId{"lava"}, .cost = Cost::blocked()});
    CHECK(render::terrain_pattern(added) == render::Pattern::flames);
    CHECK(ui.editor().tool().info().id == "brush");

    ui.click("Add team");
    answer(U"bandits", "Esc");
    CHECK(ui.tab().document().history().size() == 1);

    ui.editor().run("rulebook.variant");
    ui.settle();
    answer(U"rain", "Enter");
    CHECK(ui.tab().variant == io::VariantId{"rain"});
    CHECK(ui.shows("Move of default units in rain"));

    ui.key("G");
    ui.click("Add edge type");
    answer(U"hedge", "Enter");
    CHECK(ui.scenario().board.edge_types.back().id == EdgeTypeId{"hedge"});

    ui.key("Ctrl+A");
    ui.editor().run("region.make");
    ui.settle();
    answer(U"pass", "Enter");
    CHECK(ui.map().regions.at(0).id == io::RegionId{"pass"});
}

TEST_CASE("terrains, profiles and teams are added, renamed, recoloured and deleted") {
    Driver ui;
    ui.load(swamp_corridor());
    ui.click("Add terrain");
    ui.enter("New name", "bog");
    ui.click("Edit bog");
    ui.enter("Name", U"Бо́лото ## %s");
    ui.enter("Tags", " wet, deep ,wet");
    ui.enter("Colour", "#102030");
    const Terrain added = ui.scenario().board.terrains.back();
    CHECK(added.id == TerrainId{"Бо́лото ## %s"});
    CHECK(added.tags == std::vector{Tag{"wet"}, Tag{"deep"}});
    CHECK(added.color == Color{0x10, 0x20, 0x30});
    CHECK(ui.tab().palette.terrain == added.id);
    ui.enter("Name", "plain");
    CHECK(ui.scenario().board.terrains.back() == added);
    ui.click("Delete terrain");
    CHECK(ui.scenario() == swamp_corridor());

    ui.click("Add profile");
    ui.enter("New name", "spy");
    ui.choose({"Edit spy", "Extends", "default"});
    ui.enter("Name", "scout");
    CHECK(ui.scenario().profiles.back().id == ProfileId{"scout"});
    CHECK(ui.scenario().profiles.back().extends == ProfileId{"default"});
    ui.click("Delete profile");
    CHECK(ui.scenario() == swamp_corridor());

    ui.choose({"Add team", "Add", "Edit red", "Allied with blue"});
    ui.enter("Name", "rebels");
    ui.enter("Colour", "#aa5500");
    const Occupancy& occupancy = ui.scenario().occupancy;
    CHECK(occupancy.team_ids().size() == 3);
    CHECK(occupancy.are_allies(TeamId{"blue"}, TeamId{"rebels"}));
    CHECK(find_by_id(occupancy.teams, TeamId{"rebels"})->color == Color{0xaa, 0x55, 0});
    ui.click("Delete team");
    CHECK(ui.scenario().occupancy.units.size() == 2);

    ui.tab().document().travel(0);
    CHECK(ui.scenario() == swamp_corridor());
}

} // namespace rangelab::test
