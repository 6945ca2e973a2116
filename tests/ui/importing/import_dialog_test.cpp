#include "designer.hpp"
#include "editor/importing/import_planner.hpp"

namespace rangelab::test {
namespace {

std::string previewed_costs(Driver& ui) {
    const editor::ImportDraft* draft = ui.features().importer.draft();
    REQUIRE(draft != nullptr);
    REQUIRE(draft->preview.has_value());
    return cost_rows({draft->preview->map});
}

} // namespace

TEST_CASE_FIXTURE(Designer,
                  "import dialog: opens with the file, and says what it guessed and dropped") {
    paint("1,2,3");
    open(source);
    CHECK(ui.shows("Import level.tmx"));
    CHECK(ui.shows("The property \"moveCost\" is the cost"));
    CHECK(ui.shows("These tile properties are not used: \"effort\""));
    ui.key("Enter");
    CHECK_FALSE(ui.shows("Import level.tmx"));
    CHECK(costs() == "1 2 1");
    CHECK_FALSE(ui.tab().authored().is_modified());
    REQUIRE(ui.readings().range != nullptr); // From a probe, since the map has no units.
    CHECK(ui.readings().range->stops == 3);
}

TEST_CASE_FIXTURE(Designer,
                  "import dialog: corrections show at once, and count only when confirmed") {
    paint("1,2,3,1", tiled_layer("Bits", "0,0,0,1"));
    open(source);
    ui.choose({"layer Bits", "All of it blocks"});
    CHECK(previewed_costs(ui) == "1 2 1 #");
    ui.choose({"Properties", "property effort", "Cost"});
    CHECK(previewed_costs(ui) == "1 2 4 #");
    ui.enter("Wall cost", "3");
    CHECK(previewed_costs(ui) == "1 2 # #");
    CHECK(costs() == "1 2 1 1");

    SUBCASE("confirmed, as one step") {
        ui.click("Import");
        CHECK(costs() == "1 2 # #");
        CHECK(ui.tab().authored().is_modified());
        ui.key("Ctrl+Z");
        CHECK(costs() == "1 2 1 1");
    }
    SUBCASE("cancelled") {
        ui.key("Esc");
        CHECK(costs() == "1 2 1 1");
    }
    SUBCASE("taken back") {
        ui.click("Guess everything");
        CHECK(previewed_costs(ui) == "1 2 1 1");
    }
}

TEST_CASE_FIXTURE(Designer, "import dialog: tiles are given terrains, singly or together") {
    paint("1,1,1,2,2,3,4");
    open(source);
    ui.choose({"Tiles", "tile t:3", "wall"});
    CHECK(previewed_costs(ui) == "1 1 1 2 2 1 #");
    ui.click("t:1");
    ui.hold({.ctrl = true});
    ui.click("t:2");
    ui.hold({});
    ui.enter("New terrain", "mud");
    ui.click("Terrains");
    ui.enter("imported cost of mud", "2.5");
    CHECK(previewed_costs(ui) == "1 1 1 2.5 2.5 2.5 #");
    ui.choose({"Tiles", "tile t:0", "(void)", "tile t:3", "Guess"});
    CHECK(previewed_costs(ui) == "- - - 2.5 2.5 2.5 1");
}

TEST_CASE_FIXTURE(Designer,
                  "import dialog: a level that says nothing opens on a sheet of tiles to price") {
    paint("1,4,5,4");
    open(source);
    CHECK(ui.shows("Choose a cost, and click the tiles that have it."));
    ui.click("price t:4");
    ui.choose({"Cost 2", "price t:3"});
    CHECK(previewed_costs(ui) == "1 2 # 2");
}

TEST_CASE_FIXTURE(Designer,
                  "import dialog: asks about diagonals, crops, and sets up each kind of unit") {
    paint("1,2,1", R"(<objectgroup name="O"><object type="enemy" x="24" y="8"/></objectgroup>)");
    open(source);
    ui.choose({"Diagonals", "Yes"});
    ui.enter("Crop left", "1");
    ui.click("Units");
    ui.enter("team of enemy", "orcs");
    ui.enter("profile of enemy", "brute");
    ui.enter("move of enemy", "3");
    ui.enter("most attack of enemy", "2");
    ui.click("Import");
    CHECK(costs() == "2 1");
    CHECK(ui.scenario().board.grid == Grid::square8);
    CHECK(army_of({ui.map()}) == "enemy 1,0 orcs brute 3");
    CHECK(ui.scenario().occupancy.units.at(0).attack == AttackRange{1, 2});
}

TEST_CASE_FIXTURE(Designer, "import dialog: a click on the preview finds that cell's tile") {
    paint("1,3,1");
    open(source);
    ui.click("preview");
    ui.enter("New terrain", "wall");
    CHECK(previewed_costs(ui) == "1 # 1");
}

TEST_CASE_FIXTURE(Designer,
                  "import dialog: a drag across the source gathers the tiles on its way") {
    paint("1,4,5,6,1,1,1");
    open(source);
    const render::Box picture = ui.find("source picture");
    const render::Camera camera = [&] {
        render::Camera fitted{.viewport = picture.size()};
        fitted.fit(Grid::square4, ui.scenario().board.bounds(), 4, 40);
        return fitted;
    }();
    ui.move_to(picture.min + camera.to_pixel({1.5, 0.5}));
    ui.press();
    ui.move_to(picture.min + camera.to_pixel({3.5, 0.5}));
    ui.release();
    ui.choose({"tile t:3", "wall"});
    CHECK(previewed_costs(ui) == "1 # # # 1 1 1");
    ui.choose({"Selected tiles", "(void)"});
    CHECK(previewed_costs(ui) == "1 - - - 1 1 1");
}

TEST_CASE_FIXTURE(Designer, "import dialog: the mapping is saved, and can be changed later") {
    paint("1,2,3");
    open(source);
    ui.choose({"Properties", "property effort", "Cost", "Import"});
    ui.editor().edit("Add a profile", [](io::Map& map) {
        map.scenario.profiles.push_back({.id = ProfileId{"elf"}});
    });
    const std::filesystem::path saved = save();
    ui.key("Ctrl+W");
    open(saved);
    CHECK_FALSE(ui.shows("Import level.tmx"));

    ui.choose({"File", "Source", "Mapping..."});
    CHECK(previewed_costs(ui) == "1 2 4");
    CHECK(ui.shows("The property \"moveCost\" is the cost"));
    CHECK_FALSE(ui.shows("The property \"effort\""));
    ui.choose({"Properties", "property moveCost", "Not used", "Import"});
    CHECK(costs() == "1 1 4");
    CHECK(ui.scenario().profiles.back().id == ProfileId{"elf"});
}

TEST_CASE_FIXTURE(Designer,
                  "import dialog: a mapping that gives no map is explained, and not applied") {
    write("level.tmx", with_replaced(tiled_row(1, "", R"(<layer name="Ground"><data encoding="csv">
        <chunk x="0" y="0" width="1" height="1">1</chunk></data></layer>)"),
                                     "<map ", "<map infinite=\"1\" "));
    open(source);
    ui.choose({"layer Ground", "Left out", "Import"});
    CHECK(ui.shows("no layer that counts has any tiles"));
    ui.choose({"layer Ground", "Guess", "Import"});
    CHECK_FALSE(ui.shows("Import level.tmx"));
    CHECK(costs() == "1");
}

TEST_CASE_FIXTURE(Designer, "import dialog: chooses an LDtk level before anything opens") {
    const editor::TabId before = ui.tab().id();
    ui.choose({"File", "Import", "Godot, Tiled, LDtk or CSV map..."});
    pick(import_fixture("ldtk/keep.ldtk"));
    CHECK(ui.shows("The level is the first of 2"));
    ui.choose({"Level", "Cellar"});
    CHECK(ui.tab().id() == before);
    ui.click("Import");
    CHECK(ui.map() ==
          importers::open_map(import_fixture("ldtk/keep.ldtk"), {{.level = "Cellar"}}).map);
    CHECK(ui.tab().title() == "keep.ldtk");
}

} // namespace rangelab::test
