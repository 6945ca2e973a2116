#include "harness/driver.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

struct RareRules {
    Driver ui;

    const Unit& hero() { return ui.scenario().occupancy.units.front(); }
    const Profile& profile() { return ui.scenario().profiles.front(); }
    /// "2.5", "2.5 crossed" or "-".
    std::string reach_of(Cell cell) {
        const std::optional<Reach> reach = ui.readings().range->field.at(cell);
        return reach ? to_string(reach->cost) + (reach->may_stop ? "" : " crossed") : "-";
    }
    /// What a recovery copy holds is the file's text, so that must keep every field too.
    void check_file_undo_and_redo(const Scenario& original) {
        const Scenario edited = ui.scenario();
        CHECK(edited != original);
        const Scenario read = io::read_map(io::write_map(ui.map()), "copy").map.scenario;
        CHECK(read == edited);
        editor::Document& document = ui.editor().document();
        document.travel(0);
        CHECK(ui.scenario() == original);
        document.travel(document.history().size());
        CHECK(ui.scenario() == edited);
    }
};

} // namespace

TEST_CASE_FIXTURE(RareRules,
                  "rules that a map does not use stay out of the way, and those it uses show") {
    Scenario scenario = sketch({"S.E"});
    ui.load(scenario);
    ui.click("page Rules");
    for (const char* words : {"Added costs", "Drop cost", "Diagonal price", "page Passing",
                              "page Crossings", "Who may pass", "Show the board"}) {
        CAPTURE(words);
        CHECK_FALSE(ui.shows(words));
    }
    ui.click("page Unit");
    for (const char* words :
         {"Body size", "Unit tags", "Points this turn", "Hidden from", "Attacks and points"}) {
        CAPTURE(words);
        CHECK_FALSE(ui.shows(words));
    }

    scenario.rules.drop_cost = Cost::points(1);
    scenario.transitions = {{.ends_move = true}};
    scenario.occupancy.units.back().hidden = true;
    ui.load(scenario);
    CHECK((ui.shows("Hidden from") && !ui.shows("Body size")));
    ui.click("page Rules");
    CHECK(ui.shows("Roads, moats and shores"));
    ui.enter("Drop cost value", "0");
    CHECK((ui.shows("Drop cost") && !ui.shows("Added costs")));
}

TEST_CASE_FIXTURE(RareRules, "a unit gets points, tags, a size and a hiding place") {
    const Scenario original = sketch({"......S", "......."}, 2);
    ui.load(original);
    ui.choose({"page Unit", "More unit rules"});
    ui.enter("Points this turn", "4");
    CHECK(reach_of({2, 0}) == "4");
    CHECK(ui.shows("Points of hero"));
    ui.enter("Move", "3");
    CHECK((hero().points == Cost::points(3) && profile().move == Cost::points(2)));
    ui.enter("Unit tags", "large, flying");
    CHECK(hero().tags == std::vector{UnitTag{"large"}, UnitTag{"flying"}});
    ui.enter("Body size", "2");
    CHECK((hero().size == 2 && hero().at == Cell{5, 0})); // It moved in from the rim.
    ui.click("Hidden from its enemies");
    ui.hover(Cell{6, 1});
    CHECK(ui.shows("size 2, flying, large, hidden"));
    check_file_undo_and_redo(original);
}

TEST_CASE_FIXTURE(RareRules, "attacks are listed, each with the points that it needs") {
    const Scenario original = sketch({"S......"}, 3);
    ui.load(original);
    ui.choose({"overlay.attack", "page Unit", "More unit rules", "Attacks and points"});
    CHECK(ui.readings().attack->cells.contains({4, 0}));
    ui.choose({"Attack is made", "With points left"});
    ui.enter("Points needed", "2");
    CHECK((ui.readings().attack->cells.contains({2, 0}) &&
           !ui.readings().attack->cells.contains({3, 0})));
    ui.choose({"Add an attack", "Attack is made", "Only before moving"});
    ui.enter("Least attack distance", "6");
    CHECK(hero().attacks ==
          std::vector<Attack>{{{1, 1}, Cost::points(2)}, {{6, 6}, Attack::all_points}});
    ui.click("Remove attack 1");
    CHECK(ui.readings().attack->cells.size() == 1);
    check_file_undo_and_redo(original);
    ui.click("Use the profile's attack");
    CHECK(ui.scenario() == original);
}

TEST_CASE_FIXTURE(RareRules, "a profile gets a size, tags and attacks") {
    const Scenario original = sketch({"S...", "...."});
    ui.load(original);
    ui.choose({"Edit default", "More profile rules"});
    ui.enter("Body size", "2");
    ui.enter("Profile tags", "large");
    ui.click("Attacks and points");
    CHECK((profile().size == 2 && profile().tags == std::vector{UnitTag{"large"}}));
    CHECK(profile().attacks == std::vector<Attack>{{}});
    CHECK(reach_of({3, 0}) == "-");
    check_file_undo_and_redo(original);
}

TEST_CASE_FIXTURE(RareRules, "who may pass whom is a table of mover against occupant") {
    Scenario original = sketch({"SE.E."}, 9);
    original.occupancy.units[1].tags = {UnitTag{"tiny"}};
    original.rules.zoc = ZoneOfControl::stop;
    ui.load(original);
    ui.choose({"Map", "Who may pass whom", "default meets tiny enemies", "Passage",
               "Cross, but do not stop"});
    ui.enter("Passing cost", "2");
    ui.click("Their zone of control counts");
    ui.key("Esc");
    CHECK(profile().meets == std::vector<Meeting>{{Allegiance::enemy, UnitTag{"tiny"},
                                                   Passage::pass, Cost::points(2), false}});
    CHECK((reach_of({1, 0}) == "3 crossed" && reach_of({2, 0}) == "4" && reach_of({3, 0}) == "-"));

    ui.choose({"default meets other enemies", "Passage", "Cross or stop",
               "Their zone of control counts"});
    ui.key("Esc");
    CHECK((reach_of({1, 0}) == "3 crossed" && reach_of({3, 0}) == "5"));
    check_file_undo_and_redo(original);
    ui.choose({"default meets tiny enemies", "Back to the general rule"});
    CHECK(reach_of({1, 0}) == "1");
}

TEST_CASE_FIXTURE(RareRules, "crossings price a step by both of its ends, and can end the move") {
    const Scenario original = sketch({"Sff.f"}, 9);
    ui.load(original);
    ui.choose({"page Rules", "More rules", "Roads, moats and shores", "Add a crossing",
               "Crossing 1 from", "forest", "Crossing 1 onto", "forest"});
    ui.enter("Crossing 1 cost", "0.25");
    CHECK((reach_of({1, 0}) == "2" && reach_of({2, 0}) == "2.25" && reach_of({4, 0}) == "5.25"));
    ui.choose({"Add a crossing", "Crossing 2 from", "forest", "Crossing 2 onto", "any ground",
               "Ends the move"});
    CHECK((reach_of({3, 0}) == "3.25" && reach_of({4, 0}) == "-"));
    ui.hover(Cell{3, 0});
    CHECK(ui.shows("ends the move"));
    ui.click("Try crossing 2 earlier");
    CHECK(reach_of({3, 0}) == "-");
    ui.click("Remove crossing 1");
    ui.choose({"Rules for", "default", "Add a crossing"});
    CHECK((ui.scenario().transitions.size() == 1 && profile().transitions->size() == 1));
    check_file_undo_and_redo(original);
}

TEST_CASE_FIXTURE(RareRules, "terrain, edges, hazards and links have their rarer switches") {
    Scenario original = sketch({"S....", "....."}, 3);
    original.board.edge_types = {{.id = EdgeTypeId{"portcullis"}, .cost = Cost{}}};
    original.board.links = {{{0, 0}, {4, 1}}};
    original.occupancy.objects = {{.kind = ObjectKind::hazard, .at = {4, 0}}};
    ui.load(original);
    ui.choose({"Edit plain", "More terrain rules", "Never in a zone of control"});
    ui.key("Esc");
    CHECK(ui.scenario().board.terrains.front().no_zone);

    ui.click(Cell{4, 0}, ui::Button::right);
    ui.choose({"Edit the object", "page Unit", "Entering it ends the move"});
    CHECK(ui.scenario().occupancy.objects.front().ends_move);

    ui.key("G");
    ui.choose({"Edit portcullis", "It is a door", "Crossing it ends the move"});
    ui.key("Esc");
    const EdgeType type = ui.scenario().board.edge_types.front();
    CHECK((is_door(type) && type.ends_move));

    ui.key("K");
    CHECK(reach_of({4, 1}) == "1");
    ui.click("More link rules");
    ui.enter("Tags for 0,0 to 4,1", "flying");
    CHECK(reach_of({4, 1}) == "-");
    check_file_undo_and_redo(original);
}

} // namespace rangelab::test
