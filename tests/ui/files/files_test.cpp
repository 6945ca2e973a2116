#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

std::string corridor_file_text(const std::string& row) {
    return io::write_map({.scenario = sketch({row})});
}

void open_through_picker(Driver& ui, const std::filesystem::path& file) {
    ui.key("Ctrl+O");
    ui.enter("File name", file.string());
}

void paint_one_swamp(Driver& ui) {
    ui.key("3");
    ui.click(Cell{1, 0});
}

} // namespace

TEST_CASE("a map is opened, edited and saved, and joins the recent files") {
    const TempFolder folder;
    const auto file = folder.write("corridor.json", corridor_file_text("S..."));
    Driver ui;
    open_through_picker(ui, file);
    REQUIRE(ui.tab().title() == "corridor.json");
    CHECK(ui.editor().tabs().size() == 1);
    paint_one_swamp(ui);
    ui.key("Ctrl+S");
    CHECK(contents_of(file) == corridor_file_text("S~.."));

    ui.key("Ctrl+W");
    ui.choose({"File", "Open recent", "corridor.json"});
    CHECK(ui.scenario() == sketch({"S~.."}));
}

TEST_CASE("the picker walks folders, adds the extension, and asks before replacing a file") {
    const TempFolder folder;
    const auto taken = folder.write("levels/taken.json", "someone's work");
    Driver ui;
    ui.load(sketch({"S..."}));
    ui.key("Ctrl+S");
    ui.enter("Folder", folder.path().string());
    ui.choose({"levels", "Save"});
    ui.enter("File name", "taken");
    ui.click("Cancel");
    CHECK(contents_of(taken) == "someone's work");
    ui.enter("File name", U"Ωμέγα");
    CHECK(contents_of(folder.path() / "levels" / u8"Ωμέγα.json") == corridor_file_text("S..."));
}

TEST_CASE("a bad file gives a message that names it, and the open map is untouched") {
    const TempFolder folder;
    const std::string good = corridor_file_text("S...");
    const auto changed = [&](std::string_view from, std::string_view to) {
        return std::string{good}.replace(good.find(from), from.size(), to);
    };
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "empty"},
        {good.substr(0, good.size() / 2), "end"},
        {changed("\"....\"", "\"..?.\""), "?"},
        {changed("\"....\"", "\"....\", \"..\""), "rows[1]"},
        {changed("\"units\"", "\"unit\""), "\"units\""},
        {changed("[0, 0]", "[9, 0]"), "off the board"},
        {changed("\"cost\": 3", "\"cost\": -3"), "negative"},
        {changed("\"forest\"", "\"plain\""), "duplicate"},
        {changed("\"units\"", "\"meta\": " + std::string(5000, '[') + "\"units\""), "deep"},
    };
    Driver ui;
    ui.load(sketch({"S.E"}));
    paint_one_swamp(ui);
    for (const auto& [text, cause] : faults) {
        open_through_picker(ui, folder.write("bad.json", text));
        REQUIRE(ui.editor().question() != nullptr);
        CAPTURE(ui.editor().question()->text);
        CHECK(ui.shows("bad.json"));
        CHECK(ui.editor().question()->text.find(cause) != std::string::npos);
        ui.key("Enter");
        CHECK(ui.editor().tabs().size() == 1);
        CHECK(ui.scenario() == sketch({"S~E"}));
    }
}

TEST_CASE("closing or quitting asks about unsaved work") {
    const TempFolder folder;
    const auto file = folder.write("corridor.json", corridor_file_text("S..."));
    Driver ui;
    open_through_picker(ui, file);
    paint_one_swamp(ui);
    ui.key("Ctrl+W");
    ui.key("Esc");
    CHECK(ui.scenario() == sketch({"S~.."}));

    ui.load(sketch({"S.E"}));
    paint_one_swamp(ui);
    ui.key("Ctrl+Q");
    ui.choose({"Save", "Cancel"});
    CHECK(contents_of(file) == corridor_file_text("S~.."));
    CHECK_FALSE(ui.editor().finished);
    ui.key("Ctrl+Q");
    ui.click("Don't save");
    CHECK(ui.editor().finished);
}

TEST_CASE("each tab has its own map and history") {
    Driver ui;
    ui.load(io::Map{.scenario = sketch({"S..."}), .name = "first"});
    paint_one_swamp(ui);
    ui.key("Ctrl+N");
    ui.choose({"Grid", "Hexes, odd rows shifted"});
    ui.enter("Width", "7");
    CHECK(ui.scenario().board.bounds() == CellRect{{}, 7, 16});
    CHECK(ui.scenario().board.grid == Grid::hex_odd_r);
    CHECK_FALSE(ui.tab().document().can_undo());
    ui.click("tab first");
    ui.key("Ctrl+Z");
    CHECK(ui.scenario() == sketch({"S..."}));
}

} // namespace rangelab::test
