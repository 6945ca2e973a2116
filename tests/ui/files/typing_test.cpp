#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

/// Someone with a saved map open, which has one scene.
struct Typist {
    Typist() {
        open_file(ui.editor(), file);
        ui.settle();
    }

    void type_caption(std::u32string_view words) {
        ui.choose({"page Scenes", "1.  One", "Scene caption"});
        ui.type(words);
    }
    /// Every event at once, as when the frame before them was slow.
    void rush(std::string_view landmark, std::string_view keys) {
        ui.hover(landmark);
        ui.send(ui::ButtonChanged{ui::Button::left, true});
        ui.send(ui::ButtonChanged{ui::Button::left, false});
        rush(keys);
    }
    void rush(std::string_view keys) {
        for (const char letter : keys) {
            const editor::Key key = letter == '\n' ? editor::Key::enter : editor::key_of(letter);
            ui.send(ui::KeyChanged{key, true});
            if (letter != '\n') {
                ui.send(ui::Typed{static_cast<char32_t>(letter)});
            }
            ui.send(ui::KeyChanged{key, false});
        }
        ui.settle();
    }
    void close_window() {
        ui.send(ui::CloseRequested{});
        ui.settle();
    }
    io::Map on_disk() const { return io::read_map(contents_of(file), "saved").map; }
    static Cost swamp_in(const io::Map& map) {
        return find_by_id(map.scenario.board.terrains, TerrainId{"swamp"})->cost;
    }

    TempFolder folder;
    std::filesystem::path file = folder.write(
        "m.json", io::write_map({.scenario = sketch({"S.~"}), .scenes = {{.name = "One"}}}));
    Driver ui{{.config_folder = folder.path() / "config"}};
};

} // namespace

TEST_CASE_FIXTURE(Typist, "typing: Ctrl+S saves what is still in a field") {
    type_caption(U"Over the ford");
    CHECK(ui.tab().has_unsaved_work());
    ui.key("Ctrl+S");
    CHECK(on_disk().scenes.at(0).caption == "Over the ford");
    CHECK_FALSE(ui.tab().has_unsaved_work());

    ui.choose({"page Costs", "cost of swamp"});
    ui.type(U"7");
    ui.key("Ctrl+S");
    CHECK(swamp_in(on_disk()) == Cost::points(7));
}

TEST_CASE_FIXTURE(Typist, "typing: closing asks about what is still in a field") {
    type_caption(U"Over");
    ui.send(ui::Typed{U'!'});
    close_window();
    REQUIRE_FALSE(ui.editor().finished);
    ui.click("Save");
    CHECK(ui.editor().finished);
    CHECK(on_disk().scenes.at(0).caption == "Over!");
}

TEST_CASE_FIXTURE(Typist, "typing: a dialog's text holds up closing, until it is settled") {
    ui.click(Cell{2, 0}, ui::Button::right);
    ui.click("Pin a note here...");
    ui.type(U"Mind the bog");
    close_window();
    CHECK_FALSE(ui.editor().finished);
    CHECK(ui.editor().notices().back().text.starts_with("Finish or cancel the dialog"));
    ui.click("Cancel");
    close_window();
    CHECK(ui.editor().finished);
}

TEST_CASE("a caption of 20,000 letters is drawn in part, and kept whole") {
    Driver ui;
    ui.load({.scenario = sketch({"S."}), .caption = std::string(20'000, 'x')});
    CHECK(ui.map().caption.size() == 20'000);
}

TEST_CASE("typing: what is still in a field outlasts a crash") {
    const TempFolder config;
    {
        Driver ui{{.config_folder = config.path()}};
        ui.load({.scenario = sketch({"S."}), .scenes = {{.name = "One"}}});
        ui.choose({"page Scenes", "1.  One", "Scene caption"});
        ui.type(U"Half a thou");
        ui.wait(editor::Seconds{2});
    }
    Driver ui{{.config_folder = config.path()}};
    ui.click("Recover");
    CHECK(ui.shows("Half a thou"));
    ui.click("Copy it");
    CHECK(ui.clipboard() == "Half a thou");
}

TEST_CASE_FIXTURE(Typist, "typing: a slow frame loses no key, and runs none as a shortcut") {
    const TerrainId brush = ui.tab().palette.terrain;
    rush("cost of swamp", "1,250\n");
    CHECK(swamp_in(ui.map()) == Cost::parse("1.25"));
    rush("cost of swamp", ".5\n");
    CHECK(swamp_in(ui.map()) == Cost::parse("0.5"));
    rush("cost of swamp", "-1\n");
    CHECK(swamp_in(ui.map()) == Cost::parse("0.5"));
    CHECK(ui.editor().notices().back().is_problem);
    rush("cost of swamp", "2\n");
    CHECK(swamp_in(ui.map()) == Cost::points(2));
    CHECK(ui.tab().palette.terrain == brush);

    ui.send(editor::Modifiers{.ctrl = true, .shift = true});
    ui.send(ui::KeyChanged{editor::key_of('P'), true});
    ui.send(editor::Modifiers{});
    rush("UNDO\n");
    CHECK(swamp_in(ui.map()) == Cost::parse("0.5"));
}

} // namespace rangelab::test
