#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <doctest/doctest.h>

namespace rangelab::test {

TEST_CASE("the picker opens the files that Ctrl and Shift mark") {
    const TempFolder folder;
    for (const char* name : {"a.json", "b.json", "c.json", "d.json", "e.json"}) {
        folder.write(name, io::write_map({.scenario = sketch({"S."})}));
    }
    Driver ui;
    ui.key("Ctrl+O");
    ui.enter("Folder", os::to_utf8(folder.path()));
    ui.click("b.json");
    ui.hold({.shift = true});
    ui.click("e.json");
    ui.hold({.ctrl = true});
    ui.click("d.json");
    ui.hold({});
    ui.click("Open");
    std::string titles;
    for (const std::unique_ptr<editor::Tab>& tab : ui.editor().tabs()) {
        titles += tab->title() + ' ';
    }
    CHECK(titles == "b.json c.json e.json ");
}

TEST_CASE("the picker goes to a place, makes a folder, and saves in it") {
    const TempFolder folder;
    folder.write("taken", "a file");
    Driver ui;
    ui.load(sketch({"S."}));
    ui.key("Ctrl+S");
    CHECK(ui.shows("Home") == std::filesystem::is_directory(os::home_folder()));
    ui.enter("Folder", os::to_utf8(folder.path()));
    ui.click("New folder");
    ui.enter("File name", "taken");
    CHECK(ui.shows("cannot create the folder"));
    ui.enter("File name", "act 1");
    ui.enter("File name", "ford");
    CHECK(std::filesystem::exists(folder.path() / "act 1" / "ford.json"));
}

} // namespace rangelab::test
