#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {

TEST_CASE("a game's dump is marked where it differs, and its suspect can be tried") {
    const TempFolder folder;
    Driver ui;
    ui.load(sketch({"SA.."}));
    ui.click("page Game");
    ui.features().dump_debugger.load(folder.write("dump.csv", "x,y,cost\n0,0,0\n2,0,3\n3,0,4\n"));
    ui.hover("More pages");
    ui.wait(editor::Seconds{0.1});
    CHECK(ui.readings().mismatches->size() == 2);
    ui.click(R"(Set "Ally cost" to "1")");
    CHECK(ui.shows("dump.csv matches this range"));

    folder.write("dump.csv", "nonsense");
    ui.click("Read the dump again");
    REQUIRE(ui.editor().question() != nullptr);
    CHECK(ui.readings().mismatches->empty());
}

TEST_CASE("the dump beside a map is followed as the game writes, spoils and removes it") {
    const TempFolder folder;
    const auto capture = [&](const std::vector<std::string>& rows) {
        return folder.write("game.json", io::write_map({.scenario = sketch(rows, 3)}));
    };
    const editor::Seconds a_moment{2};
    Driver ui;
    editor::open_file(ui.editor(), capture({"Sf."}));
    ui.click("page Game");
    CHECK(ui.shows("game.dump.json is read as soon as it is there"));

    capture({"S#.fA"});
    const auto dump = folder.write(
        "game.dump.json",
        R"({"unit": "ally1", "cells": [{"at": [3, 0], "cost": 1}, {"at": [2, 0], "cost": 3}]})");
    ui.wait(a_moment);
    REQUIRE(ui.tab().selected_unit() != nullptr);
    CHECK(ui.tab().selected_unit()->id == UnitId{"ally1"});
    CHECK(ui.shows("Look for cost(current)"));
    ui.click("The game pays for the cell that it leaves");
    CHECK(ui.tab().pinned == Cell{3, 0});

    folder.write("game.dump.json", R"({"unit": "ally1", "cells": [{"at")");
    ui.wait(a_moment);
    CHECK(ui.editor().question() == nullptr);
    CHECK(ui.shows("game.dump.json differs in 1 cell"));

    const std::string mended = R"({"unit": "ally1", "cells": [[3, 0], [2, 0]]})";
    folder.write("game.dump.json", mended);
    ui.wait(a_moment);
    CHECK(ui.shows("game.dump.json matches this range"));

    std::filesystem::remove(dump);
    ui.wait(a_moment);
    CHECK_FALSE(ui.readings().mismatches);
    folder.write("game.dump.json", mended);
    ui.wait(a_moment);
    CHECK(ui.shows("game.dump.json matches this range"));

    ui.click("Close the dump");
    folder.write("game.dump.json", "[]");
    ui.wait(a_moment);
    CHECK_FALSE(ui.readings().mismatches);
}

TEST_CASE("a dump of bare cells can be read as a threat, and stays so when it is written again") {
    const TempFolder folder;
    Driver ui;
    ui.load(sketch({"S...."}, 2));
    ui.click("page Game");
    ui.features().dump_debugger.load(folder.write("dump.csv", "0,0\n1,0\n2,0\n3,0\n"));
    ui.wait(editor::Seconds{0.1});
    ui.click("A team's threat");
    CHECK(ui.shows("dump.csv matches this threat"));
    folder.write("dump.csv", "0,0\n1,0\n2,0\n");
    ui.wait(editor::Seconds{2});
    CHECK(ui.shows("The game's threat differs in 1 cell"));
}

} // namespace rangelab::test
