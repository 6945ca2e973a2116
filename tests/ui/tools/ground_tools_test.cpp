#include "editor/tools/edge_tool.hpp"
#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

Scenario open_yard(Grid grid = Grid::square4) {
    return sketch({"S.....", "......", "......"}, 9, grid);
}

/// Just inside `from`, at its side with `to`.
render::Point inside_side(Driver& ui, Cell from, Cell to) {
    return between(ui.pixel_of(from), ui.pixel_of(to), 0.45F);
}

void click_side(Driver& ui, Cell from, Cell to) {
    ui.move_to(inside_side(ui, from, to));
    ui.press();
    ui.release();
}

/// Down the line between columns 1 and 2, on the left bank.
void stroke_across_yard(Driver& ui) {
    ui.move_to(inside_side(ui, {1, 0}, {2, 0}));
    ui.press();
    ui.move_to(between(ui.pixel_of({1, 2}), ui.pixel_of({2, 3}), 0.45F));
    ui.release();
}

std::string cost_text_at(Driver& ui, Cell cell) {
    const std::optional<Reach> reach = ui.readings().range->field.at(cell);
    return reach ? to_string(reach->cost) : "-";
}

std::vector<int> top_row_levels(Driver& ui) {
    std::vector<int> levels;
    for (const Cell cell : CellRect{{}, 6, 1}) {
        levels.push_back(ui.scenario().board.tiles.height(cell).level);
    }
    return levels;
}

} // namespace

TEST_CASE("the edge brush walls off a yard in one step, and a door opens it again") {
    Driver ui;
    ui.load(open_yard());
    ui.key("G");
    stroke_across_yard(ui);
    CHECK(ui.scenario().board.edges.size() == 3);
    CHECK(ui.readings().range->field.size() == 6);
    CHECK(ui.tab().document().history().size() == 1);

    ui.click("edge door");
    click_side(ui, {2, 1}, {1, 1});
    CHECK(ui.scenario().board.edges.size() == 3);
    const Snapshot drawn = ui.editor().document().snapshot();
    CHECK(drawn.edge(drawn.edge_between({1, 1}, {2, 1}).value()).type == EdgeTypeId{"door"});
    ui.hold({.ctrl = true});
    click_side(ui, {1, 1}, {2, 1});
    CHECK(cost_text_at(ui, {2, 0}) == "4");
    ui.hold({.shift = true});
    click_side(ui, {1, 0}, {2, 0});
    CHECK(cost_text_at(ui, {2, 0}) == "2");

    ui.hold({});
    for (int step = 0; step < 4; ++step) {
        ui.key("Ctrl+Z");
    }
    CHECK(ui.scenario() == open_yard());
}

TEST_CASE("the edge brush finds each side of a hex, and none on the board's rim") {
    for (const Grid grid : {Grid::hex_odd_r, Grid::hex_even_q}) {
        Driver ui;
        ui.load(open_yard(grid));
        ui.key("G");
        click_side(ui, {0, 1}, {-1, 1});
        CHECK(ui.scenario() == open_yard(grid));
        for (const Cell next : neighbours(grid, {3, 1})) {
            CHECK(cost_text_at(ui, {3, 1}) != "-");
            click_side(ui, {3, 1}, next);
        }
        CHECK(ui.scenario().board.edges.size() == 6);
        CHECK(cost_text_at(ui, {3, 1}) == "-");
    }
}

TEST_CASE("a ledge applies from the bank on which it is drawn, mirrored with the symmetry") {
    Driver ui;
    ui.load(open_yard());
    ui.tab().palette.symmetry = edits::SymmetryKind::left_right;
    ui.key("G");
    ui.click("edge ledge");
    click_side(ui, {1, 0}, {0, 0});
    CHECK(ui.scenario().board.edges ==
          std::vector<Edge>{{{1, 0}, {0, 0}, EdgeTypeId{"ledge"}, false, true},
                            {{4, 0}, {5, 0}, EdgeTypeId{"ledge"}, false, true}});
    CHECK(cost_text_at(ui, {1, 0}) == "1");
}

TEST_CASE("an edge type is priced, priced for one profile, renamed and deleted in its popup") {
    Driver ui;
    ui.load(open_yard());
    ui.key("G");
    ui.click("edge river");
    stroke_across_yard(ui);
    CHECK(cost_text_at(ui, {2, 0}) == "4");
    ui.click("Edit river");
    ui.enter("Edge cost", "3");
    CHECK(cost_text_at(ui, {2, 0}) == "5");
    ui.enter("Edge cost for default", "0.5");
    CHECK(cost_text_at(ui, {2, 0}) == "2.5");
    ui.enter("Name", "brook");
    CHECK(ui.scenario().board.edges.front().type == EdgeTypeId{"brook"});
    ui.enter("Edge cost for default", "");
    CHECK(cost_text_at(ui, {2, 0}) == "5");
    ui.click("Delete edge type");
    CHECK(ui.scenario() == open_yard());
}

TEST_CASE("a link is dragged out, shows in the range at once, and can be changed and removed") {
    Driver ui;
    ui.load(open_yard());
    ui.key("K");
    ui.click(Cell{3, 1});
    CHECK(ui.scenario() == open_yard());
    ui.hover(Cell{1, 0});
    ui.press();
    ui.hover(Cell{4, 2});
    CHECK(cost_text_at(ui, {4, 2}) == "2");
    ui.hover(Cell{5, 2});
    ui.release();
    CHECK(ui.scenario().board.links == std::vector<Link>{{{1, 0}, {5, 2}, Cost{}, true}});

    ui.enter("Cost from 1,0 to 5,2", "2");
    CHECK(cost_text_at(ui, {5, 2}) == "4");
    ui.click("Two-way");
    ui.drag({5, 2}, {1, 0});
    CHECK(ui.scenario().board.links == std::vector<Link>{{{5, 2}, {1, 0}}});

    SUBCASE("from the list") {
        ui.click("Remove the link from 5,2 to 1,0");
    }
    SUBCASE("by one of its ends") {
        ui.hold({.shift = true});
        ui.click(Cell{1, 0});
    }
    CHECK(ui.scenario() == open_yard());
}

TEST_CASE("a stroke of the height brush moves each cell by one level") {
    Driver ui;
    Scenario scenario = open_yard();
    scenario.rules.climb_cost = Cost::points(1);
    ui.load(scenario);
    ui.key("H");
    ui.hover(Cell{1, 0});
    ui.press();
    ui.hover(Cell{3, 0});
    ui.hover(Cell{1, 0});
    ui.release();
    CHECK(top_row_levels(ui) == std::vector{0, 1, 1, 1, 0, 0});
    CHECK(cost_text_at(ui, {1, 0}) == "2");
    ui.hold({.shift = true});
    ui.drag({3, 0}, {4, 0});
    CHECK(top_row_levels(ui) == std::vector{0, 1, 1, 0, -1, 0});
    ui.hold({});
    ui.click("Level");
    ui.drag({2, 0}, {5, 0});
    CHECK(top_row_levels(ui) == std::vector{0, 1, 1, 1, 1, 1});
    CHECK(ui.tab().document().history().size() == 3);
}

TEST_CASE("applying a preset says what it will do, and is one step to undo") {
    Driver ui;
    ui.load(open_yard());
    ui.choose({"Map", "Apply a preset...", "Preset", "Wesnoth style"});
    CHECK(ui.shows(R"(Changes the grid to "Hexes, odd columns shifted".)"));
    CHECK(ui.shows(R"(Sets "Next to an enemy: entering ends the move".)"));
    ui.click("Use its kind of grid");
    CHECK_FALSE(ui.shows("Changes the grid"));
    CHECK(ui.scenario() == open_yard());
    ui.click("Apply");
    CHECK(ui.scenario().rules.zoc == ZoneOfControl::stop);
    CHECK(ui.scenario().board.grid == Grid::square4);
    CHECK(find_by_id(ui.scenario().profiles, ProfileId{"skirmisher"}) != nullptr);
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == open_yard());
}

} // namespace rangelab::test
