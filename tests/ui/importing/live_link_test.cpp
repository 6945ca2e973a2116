#include "designer.hpp"

namespace rangelab::test {
namespace {

void paint_forest_here(Driver& ui, Cell cell) {
    ui.tab().palette.terrain = TerrainId{"forest"};
    ui.editor().use_tool("brush");
    ui.click(cell);
}

} // namespace

TEST_CASE_FIXTURE(Designer,
                  "live link: new paint comes in as a step, and the work done here stays") {
    paint("1,2,1,1");
    import_as_guessed();
    ui.editor().edit("Set the scene", [](io::Map& map) {
        map.scenario.profiles.push_back({.id = ProfileId{"elf"}, .move = Cost::points(3)});
        map.scenario.occupancy.units.push_back({UnitId{"Bo"}, {}, TeamId{"red"}, ProfileId{"elf"}});
        map.scenario.rules.zoc = ZoneOfControl::stop;
        map.expectations.push_back({.at = {2, 0}, .unit = UnitId{"Bo"}});
    });
    ui.click(Cell{0, 0});
    const io::Map before = ui.map();
    CHECK(ui.readings().range->stops == 3);

    paint("1,1,1,1");
    give_it_time();
    CHECK(costs() == "1 1 1 1");
    CHECK(ui.readings().range->stops == 4);
    CHECK(ui.scenario().occupancy == before.scenario.occupancy);
    CHECK(ui.scenario().profiles == before.scenario.profiles);
    CHECK(ui.scenario().rules == before.scenario.rules);
    CHECK(ui.map().expectations == before.expectations);

    ui.key("Ctrl+Z");
    give_it_time();
    CHECK(ui.map() == before);
    CHECK(ui.shows("The source has changed"));
    ui.key("Ctrl+Shift+R");
    CHECK(costs() == "1 1 1 1");
}

TEST_CASE_FIXTURE(Designer, "costs go back to the source once the difference has been seen") {
    paint("1,2");
    import_as_guessed();
    const std::string original = contents_of(source);
    ui.enter("cost of forest", "3.5");
    ui.choose({"File", "Source", "Send costs to the source..."});
    CHECK(ui.shows("forest from 2 to 3.5"));
    ui.click("Cancel");
    CHECK(contents_of(source) == original);

    ui.choose({"File", "Source", "Send costs to the source...", "Send"});
    give_it_time();
    CHECK(contents_of(source) == with_replaced(original, R"(value="2")", R"(value="3.5")"));
    CHECK(costs() == "1 3.5");
    CHECK(ui.shows("Following changes"));
}

TEST_CASE_FIXTURE(Designer, "live link: follows a tileset, and a bare import has nothing to save") {
    const auto tileset = [](const std::string& cost) {
        return R"(<tileset name="t" tilewidth="16" tileheight="16">)" +
               tiled_tile(1, {{"cost", cost}}) + "</tileset>";
    };
    write("t.tsx", tileset("2"));
    write("level.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16"
        tileheight="16"><tileset firstgid="1" source="t.tsx"/>)" +
                           tiled_layer("Ground", "1") + "</map>");
    import_as_guessed();
    write("t.tsx", tileset("3"));
    give_it_time();
    CHECK(costs() == "3");
    CHECK_FALSE(ui.tab().authored().is_modified());
}

TEST_CASE_FIXTURE(Designer,
                  "live link: a broken or missing source leaves the map, until it is back") {
    paint("1,2");
    import_as_guessed();
    SUBCASE("broken") {
        write("level.tmx", "<map><layer");
    }
    SUBCASE("missing") {
        std::filesystem::remove(source);
    }
    give_it_time();
    CHECK(costs() == "1 2");
    CHECK(ui.shows("Cannot be imported"));
    CHECK(was_told("level.tmx"));
    paint("2,2");
    give_it_time();
    CHECK(costs() == "2 2");
    CHECK(ui.shows("Following changes"));
}

TEST_CASE_FIXTURE(Designer, "live link: cells painted here stay beside those painted there") {
    paint("1,2,1");
    import_as_guessed();
    paint_forest_here(ui, {0, 0});
    paint("1,2,1");
    give_it_time();
    CHECK(costs() == "2 2 1");
    paint("1,2,2");
    give_it_time();
    CHECK(costs() == "2 2 2");

    ui.editor().edit("Tune", [](io::Map& map) {
        map.scenario.board.grid = Grid::hex_odd_r;
        map.scenario.board.tiles.set_height({2, 0}, Height{2});
    });
    for (const char* saved : {"1", "1,2,2"}) { // Half written, and then whole.
        paint(saved);
        give_it_time();
    }
    CHECK(ui.scenario().board.grid == Grid::hex_odd_r);
    CHECK(ui.scenario().board.tiles.height({2, 0}) == Height{2});
    CHECK(was_told("void added"));
}

TEST_CASE_FIXTURE(Designer, "live link: waits while it is paused, or a stroke is under way") {
    paint("1,2,1");
    import_as_guessed();
    ui.click("source.follow");
    paint("2,2,2");
    give_it_time();
    CHECK(costs() == "1 2 1");

    ui.editor().document().begin_gesture("Stroke");
    ui.editor().actions()["source.follow"].run();
    give_it_time();
    CHECK(costs() == "1 2 1");
    ui.editor().document().commit();
    give_it_time();
    CHECK(costs() == "2 2 2");
}

TEST_CASE_FIXTURE(Designer, "live link: holds after the map is saved and opened again") {
    paint("1,2,1");
    import_as_guessed();
    paint_forest_here(ui, {0, 0});
    const std::filesystem::path saved = save();
    ui.key("Ctrl+W");

    SUBCASE("the source changed meanwhile") {
        paint("2,1,1");
        open(saved);
        CHECK(costs() == "2 1 1");
        CHECK(ui.tab().authored().is_modified());
    }
    SUBCASE("it did not, so what was painted here stays") {
        std::filesystem::last_write_time(source, std::filesystem::last_write_time(saved) -
                                                     std::chrono::seconds{5});
        open(saved);
        give_it_time();
        CHECK(costs() == "2 2 1");
        CHECK(ui.shows("Following changes"));
    }
    paint("2,1,2");
    give_it_time();
    CHECK(costs() == "2 1 2");
}

TEST_CASE_FIXTURE(Designer, "live link: a source that has moved is chosen again, or let go") {
    paint("1,2");
    import_as_guessed();
    std::filesystem::rename(source, folder.path() / "moved.tmx");
    ui.choose({"File", "Source", "Choose another source..."});
    pick(folder.path() / "moved.tmx");
    ui.click("Import");
    CHECK(ui.map().source->path.ends_with("moved.tmx"));
    CHECK(ui.shows("Following changes"));
    ui.choose({"File", "Source", "Unlink"});
    CHECK_FALSE(ui.map().source.has_value());
    CHECK(costs() == "1 2");
}

} // namespace rangelab::test
