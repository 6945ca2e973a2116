#include "harness/driver.hpp"
#include "render/layout.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

struct Playing {
    Driver ui;

    void start(Scenario scenario) {
        ui.load(std::move(scenario));
        ui.key("T");
    }
    const Unit& unit(const char* id) {
        return *find_by_id(ui.scenario().occupancy.units, UnitId{id});
    }
    /// "2,0 spent 3".
    std::string state_of(const char* id) {
        return to_string(unit(id).at) + " spent " + to_string(unit(id).spent);
    }
    void click_holding(editor::Modifiers modifiers, Cell cell) {
        ui.hold(modifiers);
        ui.click(cell);
        ui.hold({});
    }
    void draw_through(std::initializer_list<Cell> cells) {
        ui.hover(*cells.begin());
        ui.press();
        for (const Cell cell : cells) {
            ui.hover(cell);
        }
    }
};

Scenario five_ten_five() {
    Scenario scenario = sketch({"S....", ".....", ".....", ".....", "....."}, 9, Grid::square8);
    scenario.rules.diagonal = Diagonal::alternate();
    return scenario;
}

} // namespace

TEST_CASE_FIXTURE(Playing,
                  "teams move in turn, spend points over several moves, and leave no trace") {
    const Scenario authored = sketch({"S.f....", "A.....E"}, 4);
    start(authored);
    CHECK(ui.shows("Round 1: blue to move"));
    ui.click(Cell{1, 0});
    ui.click(Cell{2, 0});
    ui.click(Cell{4, 0});
    CHECK(state_of("hero") == "2,0 spent 3");
    ui.key("N");
    CHECK(ui.tab().selected_unit()->id == UnitId{"ally1"});

    ui.click(Cell{6, 1});
    ui.click(Cell{5, 1});
    CHECK(state_of("enemy1") == "6,1 spent 0");
    ui.click("End turn");
    CHECK(ui.shows("Round 1: red to move"));
    ui.click(Cell{5, 1});
    CHECK(state_of("enemy1") == "5,1 spent 1");
    ui.key("Enter");
    CHECK(ui.shows("Round 2: blue to move"));
    CHECK(state_of("hero") == "2,0 spent 0");

    CHECK(ui.tab().authored().scenario() == authored);
    ui.click("Leave playtest");
    CHECK(ui.map() == io::Map{.scenario = authored});
    CHECK_FALSE(ui.tab().document().is_modified());
    CHECK(ui.editor().tool().info().id == "select");
}

TEST_CASE_FIXTURE(Playing, "undo takes back moves and ends of turns alike") {
    start(sketch({"S...E"}));
    ui.click(Cell{1, 0});
    ui.key("Enter");
    ui.key("Enter");
    ui.key("Ctrl+Z");
    CHECK(ui.shows("Round 1: red to move"));
    ui.key("Ctrl+Z");
    CHECK(ui.shows("Round 1: blue to move"));
    CHECK(state_of("hero") == "1,0 spent 1");
    ui.key("Ctrl+Y");
    CHECK(ui.shows("Round 1: red to move"));
}

TEST_CASE_FIXTURE(Playing, "the token walks along the route") {
    start(sketch({"S#.", "..."}));
    ui.hover(Cell{2, 0});
    ui.press();
    ui.send(ui::ButtonChanged{ui::Button::left, false});
    std::vector<Cell> passed;
    for (int frame = 0; frame < 60; ++frame) {
        ui.frame();
        if (const auto& moving = ui.readings().moving) {
            passed.push_back(render::cell_at(Grid::square4, moving->at));
        }
    }
    passed.erase(std::unique(passed.begin(), passed.end()), passed.end());
    CHECK(passed == std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}});
    CHECK_FALSE(ui.readings().moving);
}

TEST_CASE_FIXTURE(Playing, "four alternating diagonals cost 6, however the move is split") {
    start(five_ten_five());
    SUBCASE("with a waypoint") {
        click_holding({.shift = true}, {1, 1});
        CHECK(state_of("hero") == "0,0 spent 0");
        CHECK(ui.readings().range->field.at({2, 2})->cost == Cost::points(2));
        ui.hover(Cell{4, 4});
        CHECK(ui.readings().route->cost() == Cost::points(6));
    }
    SUBCASE("in two moves") {
        ui.click(Cell{1, 1});
        CHECK(ui.readings().range->field.at({2, 2})->cost == Cost::points(2));
    }
    ui.click(Cell{4, 4});
    CHECK(state_of("hero") == "4,4 spent 6");
}

TEST_CASE_FIXTURE(Playing, "a new turn restarts the count of diagonals") {
    start(five_ten_five());
    ui.click(Cell{1, 1});
    ui.key("Enter");
    ui.click(Cell{2, 2});
    CHECK(state_of("hero") == "2,2 spent 1");
}

TEST_CASE_FIXTURE(Playing, "a waypoint may lie on an ally, but the move may not end there") {
    start(sketch({"S..", "A.."}));
    click_holding({.shift = true}, {0, 1});
    ui.click(Cell{0, 1});
    CHECK(state_of("hero") == "0,0 spent 0");
    CHECK(ui.shows("hero cannot end its move on 0,1."));
    SUBCASE("going on") {
        ui.click(Cell{1, 0});
        CHECK(state_of("hero") == "1,0 spent 3");
    }
    SUBCASE("taking the last of two back") {
        click_holding({.shift = true}, {2, 1});
        ui.key("Backspace");
        ui.click(Cell{1, 0});
        CHECK(state_of("hero") == "1,0 spent 3");
    }
    SUBCASE("giving up") {
        ui.key("Esc");
        ui.click(Cell{1, 0});
        CHECK(state_of("hero") == "1,0 spent 1");
    }
}

TEST_CASE_FIXTURE(Playing, "a route is drawn by hand for as long as it is affordable") {
    start(sketch({"S.....", "......"}, 4));
    draw_through({{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}});
    CHECK(ui.readings().route->cells() ==
          std::vector<Cell>{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}});
    SUBCASE("and paid for as drawn") {
        ui.hover(Cell{1, 0});
        ui.release();
        CHECK(state_of("hero") == "1,0 spent 3");
    }
    SUBCASE("then straightened, and at last left behind") {
        ui.hover(Cell{3, 0});
        ui.hover(Cell{5, 0});
        ui.release();
        CHECK(state_of("hero") == "4,0 spent 4");
    }
    SUBCASE("unless Escape gives it up") {
        ui.key("Esc");
        ui.release();
        CHECK(state_of("hero") == "0,0 spent 0");
    }
}

TEST_CASE_FIXTURE(Playing, "a stop zone ends the unit's turn, with or without a waypoint") {
    Scenario scenario = sketch({"S..", "#E#"});
    scenario.rules.zoc = ZoneOfControl::stop;
    start(scenario);
    click_holding({.shift = true}, {1, 0});
    ui.click(Cell{2, 0});
    ui.click(Cell{1, 0});
    ui.click(Cell{2, 0});
    CHECK(state_of("hero") == "1,0 spent 5");
}

TEST_CASE_FIXTURE(Playing, "doors on cells and on edges open with a click") {
    Scenario scenario = sketch({"SD.."});
    scenario.board.edge_types = {{.id = EdgeTypeId{"Iron Gate"}}};
    scenario.board.edges = {{{2, 0}, {3, 0}, EdgeTypeId{"Iron Gate"}}};
    start(scenario);
    ui.click(Cell{1, 0});
    CHECK(ui.readings().range->field.size() == 3);
    ui.move_to(between(ui.pixel_of({2, 0}), ui.pixel_of({3, 0}), 0.45F));
    ui.press();
    ui.release();
    CHECK(ui.readings().range->field.size() == 4);

    ui.click(Cell{1, 0});
    ui.click(Cell{1, 0}, ui::Button::right);
    ui.click("Close the door");
    CHECK(ui.shows("hero stands in the doorway."));
    ui.click(Cell{2, 0}, ui::Button::right);
    ui.click("Close the Iron Gate towards 3,0");
    CHECK(ui.readings().range->field.size() == 3);
}

TEST_CASE_FIXTURE(Playing, "a reserved cell is for its unit alone, until that unit arrives") {
    start(sketch({"S..A"}));
    click_holding({.ctrl = true}, {1, 0});
    click_holding({.ctrl = true}, {2, 0});
    CHECK(ui.scenario().occupancy.objects.size() == 1);
    ui.click(Cell{3, 0});
    ui.click(Cell{2, 0});
    CHECK(state_of("ally1") == "3,0 spent 0");
    ui.click(Cell{0, 0});
    ui.click(Cell{2, 0});
    CHECK(state_of("hero") == "2,0 spent 2");
    CHECK(ui.scenario().occupancy.objects.empty());
}

TEST_CASE_FIXTURE(Playing, "the weights decide which cell is best, and that move can be played") {
    Scenario scenario = sketch({"..S..E"}, 2);
    start(scenario);
    ui.click("Show the best cells");
    CHECK(ui.readings().best_cells->front().cell == Cell{4, 0});
    ui.enter("Danger faced", "10");
    CHECK(ui.readings().best_cells->front().cell == Cell{1, 0});
    ui.click("Move to the best cell");
    CHECK(state_of("hero") == "1,0 spent 1");
}

TEST_CASE_FIXTURE(Playing, "each tab has its own playtest, and an empty map has none") {
    start(sketch({"S.."}));
    const editor::TabId first = ui.tab().id();
    start(sketch({"..."}));
    CHECK(ui.shows("needs at least one unit"));
    ui.click("OK");
    CHECK(ui.editor().tool().info().id == "select");
    ui.editor().switch_to(first);
    ui.click(Cell{2, 0});
    CHECK(state_of("hero") == "2,0 spent 2");
}

TEST_CASE_FIXTURE(Playing, "a playtest goes on when its units are deleted") {
    start(sketch({"S.E"}));
    ui.key("Delete");
    ui.key("Enter");
    CHECK(ui.shows("red to move"));
    ui.key("Delete");
    ui.key("Enter");
    ui.key("N");
    ui.drag({0, 0}, {2, 0});
    CHECK(ui.scenario().occupancy.units.empty());
    ui.key("T");
    CHECK(ui.scenario().occupancy.units.size() == 2);
}

} // namespace rangelab::test
