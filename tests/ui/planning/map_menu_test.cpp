#include "harness/ground_rows.hpp"

namespace rangelab::test {

TEST_CASE("resizing says beforehand what it drops, and keeps to its anchor") {
    Driver ui;
    const Scenario start = sketch({"S.f", "..E"});
    ui.load(start);
    ui.choose({"Map", "Resize..."});
    ui.enter("Width", "2");
    CHECK(ui.shows("This drops 2 cells and 1 unit (enemy1)."));
    ui.click("Keep the bottom right in place");
    CHECK(ui.shows("This drops 2 cells and 1 unit (hero)."));
    ui.enter("Height", "3");
    ui.choose({"New cells", "swamp"});
    CHECK(ui.scenario() == start);
    ui.click("Resize");
    CHECK(ground_rows(ui.scenario()) == "~~/.f/..");
    CHECK(ui.scenario().occupancy.units.at(0).at == Cell{1, 2});
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == start);
}

TEST_CASE("a size that is still being typed counts when Resize is clicked") {
    Driver ui;
    ui.load(plain_field(3, 1));
    ui.choose({"Map", "Resize...", "Width"});
    ui.type(U"5");
    ui.click("Resize");
    CHECK(ground_rows(ui.scenario()) == ".....");
}

TEST_CASE("cropping asks before it drops anything, and trimming void does not need to") {
    Driver ui;
    ui.load(sketch({"    ", " Sf.", " ..E"}));
    ui.choose({"Map", "Trim the void"});
    CHECK(ground_rows(ui.scenario()) == ".f./...");
    ui.key("R");
    ui.drag({1, 0}, {2, 1});
    ui.choose({"Map", "Crop to the selection"});
    CHECK(ui.shows("This drops 2 cells and 1 unit (hero)."));
    ui.click("Cancel");
    CHECK(ui.scenario().occupancy.units.size() == 2);
    ui.choose({"Map", "Crop to the selection", "Go ahead"});
    CHECK(ground_rows(ui.scenario()) == "f./..");
}

TEST_CASE("changing the grid says which edges cannot stay") {
    Scenario hexes = plain_field(3, 3, Grid::hex_odd_r);
    hexes.board.edge_types = {{EdgeTypeId{"wall"}}};
    hexes.board.edges = {{{0, 1}, {1, 0}, EdgeTypeId{"wall"}},
                         {{0, 0}, {1, 0}, EdgeTypeId{"wall"}}};
    Driver ui;
    ui.load(hexes);
    ui.choose({"Map", "Change the grid...", "Grid", "Squares, eight ways"});
    CHECK(ui.shows("This drops 1 edge."));
    ui.click("Change");
    CHECK(ui.scenario().board.grid == Grid::square8);
    CHECK(ui.scenario().board.edges.size() == 1);
}

TEST_CASE("the generator gives one map for one seed, with the chosen symmetry") {
    Driver ui;
    const auto generated = [&](const char* seed) {
        ui.load(plain_field(24, 16));
        ui.choose({"Map", "Generate terrain...", "Symmetry", "Half turn"});
        ui.enter("Seed", seed);
        ui.click("Generate");
        return ground_rows(ui.scenario());
    };
    const std::string first = generated("7");
    CHECK(std::ranges::count(first, 'f') > 30);
    CHECK(first == std::string{first.rbegin(), first.rend()});
    CHECK(generated("7") == first);
    CHECK(generated("8") != first);
}

} // namespace rangelab::test
