#include "editor/presenting/exporter.hpp"
#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {
namespace {

void save_export_in(Driver& ui, const TempFolder& folder, std::string_view name) {
    ui.click("Export...");
    ui.enter("Folder", folder.path().string());
    ui.enter("File name", name);
}

} // namespace

TEST_CASE("exporting: each entry of the File menu writes its format") {
    const TempFolder folder;
    Driver ui;
    ui.load(sketch({"S.~", "..E"}, 1));
    for (const auto& [entry, file, start] : {std::array{"PNG picture...", "a.png", "\x89PNG"},
                                             std::array{"SVG drawing...", "a.svg", "<?xml"},
                                             std::array{"GIF animation...", "a.gif", "GIF89a"},
                                             std::array{"Web page...", "a.html", "<!DOCTYPE"}}) {
        ui.choose({"File", "Export", entry});
        save_export_in(ui, folder, "a");
        CHECK(contents_of(folder.path() / file).starts_with(start));
    }
}

TEST_CASE("exporting: the view, at a chosen cell size, with the open scene's words") {
    const TempFolder folder;
    Driver ui;
    ui.load(io::Map{.scenario = sketch({"S" + std::string(59, '.')}),
                    .scenes = {{.name = "Near", .frame = CellRect{{}, 20, 1}}}});
    ui.choose({"page Scenes", "1.  Near", "File", "Export", "SVG drawing...", "The view"});
    ui.enter("Cell size", "30");
    save_export_in(ui, folder, "a");
    const std::string svg = contents_of(folder.path() / "a.svg");
    CHECK(svg.find("width=\"600\"") != std::string::npos);
    CHECK(svg.find(">Near<") != std::string::npos);
}

TEST_CASE("exporting: a failure is explained and writes nothing") {
    const TempFolder folder;
    Driver ui;
    ui.load(sketch({"..."}));
    ui.choose({"File", "Export", "GIF animation..."});
    save_export_in(ui, folder, "a");
    CHECK(ui.shows("no units"));
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("exporting: progress shows until it is done, and cancelling writes nothing") {
    const TempFolder folder;
    Driver ui;
    auto& exporter = ui.features().exporter;
    exporter.export_chosen();
    ui.editor().take_file_request()->chosen(folder.path() / "a.png");
    // With no `update` between, the result cannot have been taken however quick the work is.
    for (int frame = 0; frame < 2; ++frame) {
        ui.bench().frame({.size = {1600, 900}, .now = ui.editor().now()});
    }
    CHECK((ui.shows("Exporting a.png") && ui.shows("Cancel the export")));
    exporter.job().cancel();
    ui.settle();
    CHECK_FALSE(ui.shows("Exporting"));
    CHECK(std::filesystem::is_empty(folder.path()));
}

} // namespace rangelab::test
