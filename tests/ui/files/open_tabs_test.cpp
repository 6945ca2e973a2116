#include "harness/driver.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/game/game_tabs.hpp"
#include "maps/catalogue.hpp"
#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

using TabTitles = std::vector<std::string>;

/// An editor that starts as the desktop's does.
struct StartedEditor : Driver {
    explicit StartedEditor(const TempFolder& folder, const TabTitles& named = {})
        : Driver{{.config_folder = folder.path() / "config"}} {
        features().open_tabs.restore();
        for (const std::string& name : named) {
            open_file(editor(), folder.path() / name);
        }
        settle();
    }

    TabTitles titles() {
        TabTitles all;
        for (const auto& each : editor().tabs()) {
            all.push_back(each->title());
        }
        return all;
    }
};

struct FolderOfMaps : TempFolder {
    FolderOfMaps() {
        for (const char* name : {"a.json", "b.json", "c.json"}) {
            write(name, io::write_map({sketch({"S..."})}));
        }
        write("level.tmx", maps::sample_level());
    }
};

} // namespace

TEST_CASE("open tabs: files, a game's map and an imported level come back, and the active tab") {
    const FolderOfMaps folder;
    std::filesystem::copy(in_source("tests/io/fixtures/game"), folder.path());
    TabTitles titles;
    {
        StartedEditor ui{folder, {"a.json", "rulebook-1.json", "b.json", "level.tmx"}};
        ui.click("Import");
        ui.editor().remove_tab(ui.editor().tabs()[2]->id());
        ui.editor().switch_to(ui.editor().tabs()[1]->id());
        titles = ui.titles();
        quit(ui.editor());
    }
    StartedEditor ui{folder};
    CHECK(titles.size() == 3);
    CHECK(ui.titles() == titles);
    CHECK(ui.tab().title() == "chapter.json");
    CHECK(game_of(ui.editor(), ui.tab()) != nullptr);
    CHECK(ui.features().importer.draft() == nullptr);
    CHECK(ui.editor().question() == nullptr);
}

TEST_CASE("open tabs: a missing file is said once, and a named one opens in front") {
    const FolderOfMaps folder;
    CHECK(StartedEditor{folder, {"a.json", "b.json"}}.titles().size() == 2);
    std::filesystem::remove(folder.path() / "b.json");
    {
        StartedEditor ui{folder, {"c.json"}};
        CHECK((ui.shows("Not opened again") && ui.shows("b.json")));
        CHECK(ui.titles() == TabTitles{"a.json", "c.json"});
        CHECK(ui.tab().title() == "c.json");
    }
    StartedEditor ui{folder, {"a.json"}};
    CHECK(ui.editor().question() == nullptr);
    CHECK(ui.titles() == TabTitles{"a.json", "c.json"});
    CHECK(ui.tab().title() == "a.json");
}

TEST_CASE("open tabs: a second editor neither opens the first one's nor replaces them") {
    const FolderOfMaps folder;
    {
        StartedEditor first{folder, {"a.json", "b.json"}};
        // Dear ImGui has one context, so the second has no interface.
        editor::Editor second{{.config_folder = folder.path() / "config"}};
        editor::Features features{second};
        CHECK_FALSE(features.open_tabs.restore());
        open_file(second, folder.path() / "c.json");
        second.update({});
        CHECK(second.tabs().size() == 1);
    }
    CHECK(StartedEditor{folder}.titles() == TabTitles{"a.json", "b.json"});
}

TEST_CASE("open tabs: recovered work takes the place of its file or level") {
    const FolderOfMaps folder;
    {
        StartedEditor ui{folder, {"a.json", "level.tmx"}};
        ui.click("Import");
        for (const auto& tab : ui.editor().tabs()) {
            tab->authored().edit("Caption", [](io::Map& map) { map.caption = "unsaved"; });
        }
        REQUIRE(ui.features().recovery.keep_now());
    }
    StartedEditor ui{folder};
    ui.click("Recover");
    REQUIRE(ui.titles().size() == 2);
    for (const auto& tab : ui.editor().tabs()) {
        CHECK(tab->authored().map().caption == "unsaved");
    }
}

TEST_CASE("open tabs: a damaged list is said, and the settings are not touched") {
    const FolderOfMaps folder;
    const std::string settings = R"({"first_run": false, "theme": "light", "recent_files": []})";
    folder.write("config/settings.json", settings);
    folder.write("config/tabs.json", R"({"files": [1]})");
    {
        StartedEditor ui{folder, {"a.json"}};
        CHECK(ui.shows("were not opened again"));
        CHECK(ui.editor().settings().theme == editor::ThemeChoice::light);
    }
    CHECK(StartedEditor{folder}.titles() == TabTitles{"a.json"});
    CHECK(contents_of(folder.path() / "config/settings.json") == settings);
}

} // namespace rangelab::test
