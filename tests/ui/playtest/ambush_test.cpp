#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"
#include "ui/kit/context.hpp"

namespace rangelab::test {
namespace {

/// "enemy1" lies in wait past an ally; "enemy2" is in plain sight.
Scenario ambush() {
    Scenario scenario = sketch({"S.AE...", "######E"}, 5);
    find_by_id(scenario.occupancy.units, UnitId{"enemy1"})->hidden = true;
    return scenario;
}

/// Every text and widget, page by page, with the pointer on the ambush.
std::vector<std::string> all_that_shows_in_play(const Scenario& scenario) {
    Driver ui;
    ui.load(io::Map{.scenario = scenario,
                    .expectations = {
                        {.kind = io::ExpectationKind::safe, .at = {4, 0}, .team = TeamId{"red"}}}});
    ui.key("Ctrl+B");
    ui.key("T");
    for (const render::OverlayInfo& info : render::overlay_table()) {
        ui.tab().view.overlays.set(info.overlay, true);
    }
    std::vector<std::string> shown;
    for (const char* page : {"Unit", "Roster", "Compare", "Warnings", "Play", "Why"}) {
        ui.click(std::string{"page "} + page);
        for (const Cell cell : {Cell{3, 0}, Cell{4, 0}, Cell{5, 0}}) {
            ui.hover(cell);
            for (const ui::Landmark& mark : ui.landmarks()) {
                if (mark.name.find(" ms") == std::string::npos) { // The solve time.
                    shown.push_back(mark.name);
                }
            }
        }
    }
    for (int presses = 0; presses < 4; ++presses) {
        ui.key(".");
        shown.push_back(ui.tab().selected_unit()->id.text());
    }
    return shown;
}

} // namespace

TEST_CASE("a switch shows the board as one team knows it") {
    Driver ui;
    ui.load(ambush());
    const auto in_picture = [&] {
        return ui.editor().picture().snapshot.find_unit(UnitId{"enemy1"}).has_value();
    };
    ui.click(Cell{3, 0});
    CHECK((in_picture() && ui.tab().selected_unit()->hidden));
    ui.choose({"Show the board", "As blue knows it"});
    CHECK((!in_picture() && ui.tab().selected_unit() == nullptr));
    CHECK(ui.editor().picture().origin.seen_by == TeamId{"blue"});
    ui.choose({"View", "Show what the next team knows"});
    CHECK(in_picture());
    CHECK(ui.editor().picture().origin.seen_by == TeamId{"red"});
    CHECK(ui.scenario() == ambush());
}

TEST_CASE("a comparison shows what the hidden units would change") {
    Driver ui;
    ui.load(ambush());
    ui.choose({"page Compare", "Compare with", "Nobody hidden"});
    CHECK(ui.shows("With nobody hidden: 0 gained, 3 lost"));
}

TEST_CASE("in a playtest nothing on show depends on where a hidden enemy is") {
    Scenario elsewhere = ambush();
    find_by_id(elsewhere.occupancy.units, UnitId{"enemy1"})->at = {6, 0};
    const std::vector<std::string> shown = all_that_shows_in_play(ambush());
    CHECK(shown == all_that_shows_in_play(elsewhere));
    CHECK(std::ranges::none_of(
        shown, [](const std::string& words) { return words.find("enemy1") != std::string::npos; }));
}

TEST_CASE("a move into an ambush halts at the last legal stop and reveals the unit") {
    Driver ui;
    ui.load(ambush());
    ui.key("T");
    for (const Cell aim : {Cell{5, 0}, Cell{3, 0}}) {
        ui.hover(aim);
        CHECK(ui.readings().route->destination() == aim);
        ui.click(aim);
        CHECK(ui.unit("hero").at == Cell{1, 0}); // Not on the ally.
        CHECK(ui.readings().range->field.size() == 1);
        CHECK_FALSE(ui.unit("enemy1").hidden);
        CHECK(ui.shows("Ambush: hero ran into enemy1, and stands on 1,0"));
        ui.key("Ctrl+Z");
        CHECK(ui.scenario() == ambush());
    }
    ui.key("Enter");
    CHECK(ui.tab().selected_unit()->id == UnitId{"enemy1"});
    CHECK(ui.editor().picture().snapshot.find_unit(UnitId{"enemy1"}));
    CHECK(ui.map().meta == Meta{});
}

TEST_CASE("in a playtest a step can end the move, and points last for one turn") {
    Scenario scenario = sketch({"S.f....."}, 2);
    scenario.transitions = {{.to = GroundName{"forest"}, .ends_move = true}};
    scenario.occupancy.units.front().points = Cost::points(6);
    Driver ui;
    ui.load(scenario);
    ui.key("T");
    ui.click(Cell{2, 0});
    CHECK(ui.unit("hero").at == Cell{2, 0});
    CHECK(ui.readings().range->field.size() == 1);
    ui.key("Enter");
    CHECK(ui.readings().range->field.budget() == Cost::points(2));
}

TEST_CASE("in a playtest a unit that has moved loses the attacks that need its points") {
    Scenario scenario = sketch({"S......"}, 3);
    scenario.profiles.front().attacks = {{{{4, 4}, Attack::all_points}, {{1, 1}, Cost::points(2)}}};
    Driver ui;
    ui.load(scenario);
    ui.click("overlay.firing");
    ui.key("T");
    CHECK(ui.shows("only before moving: ready"));
    CHECK(ui.readings().firing->cells.contains({4, 0}));
    ui.click(Cell{1, 0});
    CHECK((ui.shows("only before moving: not this turn") && ui.shows("needs 2 left: ready")));
    CHECK(ui.readings().firing->cells.size() == 2);
    ui.click(Cell{2, 0});
    CHECK(ui.readings().firing->cells.empty());
    ui.key("Enter");
    CHECK(ui.readings().firing->cells.contains({6, 0}));
}

TEST_CASE("a sweep's preview is no plan: the unit keeps its count of diagonals") {
    Scenario scenario = sketch({"S...", "....", "...."}, 6, Grid::square8);
    scenario.rules.diagonal = Diagonal::alternate();
    Driver ui;
    ui.load(scenario);
    ui.key("T");
    ui.click(Cell{1, 1});
    ui.choose({"page Sweep"});
    ui.hover("sweep plot");
    CHECK(ui.editor().picture().origin.preview == editor::Preview::sweep);
    CHECK(ui.readings().range->field.at({2, 2})->cost == Cost::points(2));
}

} // namespace rangelab::test
