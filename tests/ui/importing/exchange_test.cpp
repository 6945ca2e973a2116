#include "designer.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

TEST_CASE_FIXTURE(Designer, "exchange: a map exported for Godot or Tiled opens again as it was") {
    ui.load(sketch({"S.f", "~.E"}));
    const Scenario original = ui.scenario();
    const std::string original_costs = costs();
    for (const auto& [entry, name] :
         {std::pair{"Godot scene...", "out.tscn"}, {"Tiled map...", "out.tmx"}}) {
        ui.choose({"File", "Export", entry});
        pick(folder.path() / name);
        CHECK(std::filesystem::remove(folder.path() / "out.tiles.png"));
        open(folder.path() / name);
        ui.click("Import");
        CHECK(ui.tab().title() == name);
        CHECK(costs() == original_costs);
        CHECK(ui.scenario().occupancy == original.occupancy);
    }
}

TEST_CASE_FIXTURE(Designer, "exchange: nothing is ever written over the source") {
    const auto refuses = [&](const std::filesystem::path& file, std::string_view text,
                             std::initializer_list<std::string_view> menu) {
        write(file.filename(), text);
        open(file);
        ui.click("Import");
        ui.choose(menu);
        pick(file);
        ui.click("Replace");
        CHECK(ui.shows("the map was imported from this file"));
        ui.click("OK");
        CHECK(contents_of(file) == text);
    };
    refuses(source, tiled_row(1, "", tiled_layer("L", "1")), {"File", "Export", "Tiled map..."});
    refuses(folder.path() / "a.csv", "2,3\n3,2\n", {"File", "Export", "Cost table as CSV..."});
    refuses(folder.path() / "a.json", contents_of(import_fixture("tiled/isles.tmj")),
            {"File", "Save"});
}

TEST_CASE_FIXTURE(Designer, "exchange: the cost table goes to a spreadsheet and back") {
    ui.load(sketch({"Sf"}));
    ui.choose({"File", "Export", "Cost table as CSV..."});
    pick(folder.path() / "costs.csv");
    ui.choose({"File", "Export", "Copy the cost table"});
    CHECK(holds(ui.clipboard(), "forest\t2"));

    ui.clipboard() = "terrain\tcost\r\nforest\t3,5\r\n";
    ui.choose({"File", "Import", "Paste a cost table"});
    CHECK(costs() == "1 3.5");
    ui.choose({"File", "Import", "Cost table from CSV..."});
    pick(folder.path() / "costs.csv");
    CHECK(costs() == "1 2");
    ui.key("Ctrl+Z");
    CHECK(costs() == "1 3.5");

    ui.clipboard() = "terrain\tcost\nplain\t4\nforest\tslow\n";
    ui.choose({"File", "Import", "Paste a cost table"});
    CHECK(ui.shows("row 3, column B"));
    CHECK(costs() == "1 3.5");
}

TEST_CASE_FIXTURE(Designer, "exchange: the cost field is the one that shows") {
    ui.load(sketch({"Sf."}, 2));
    ui.choose({"File", "Export", "Cost field as CSV..."});
    pick(folder.path() / "range.csv");
    CHECK(holds(contents_of(folder.path() / "range.csv"), "\n0,0,2\n"));
    ui.tab().view.overlays.set(render::Overlay::field, true);
    ui.choose({"File", "Export", "Cost field as CSV..."});
    pick(folder.path() / "whole.csv");
    CHECK(holds(contents_of(folder.path() / "whole.csv"), "\n0,0,2,3\n"));
}

} // namespace rangelab::test
