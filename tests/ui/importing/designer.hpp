#pragma once

#include "../../importers/importing.hpp"
#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"

namespace rangelab::test {

/// Someone with a map open in Tiled, and the editor beside it.
struct Designer {
    TempFolder folder;
    Driver ui;
    std::filesystem::path source = folder.path() / "level.tmx";

    /// Tile 1 is plain, 2 is forest, and 3 has only a property that means nothing to us.
    void paint(const std::string& ids, const std::string& more_layers = "") const {
        const std::string tiles = tiled_tile(2, {{"terrain", "forest"}, {"moveCost", "2"}}) +
                                  tiled_tile(3, {{"effort", "4"}});
        write("level.tmx", tiled_row(static_cast<int>(ids.size() + 1) / 2, tiles,
                                     tiled_layer("Ground", ids) + more_layers));
    }

    /// Later than anything in the folder, however coarse the file system's clock is.
    void write(const std::filesystem::path& name, std::string_view text) const {
        auto latest = std::filesystem::file_time_type::clock::now();
        for (const auto& entry : std::filesystem::directory_iterator{folder.path()}) {
            latest = std::max(latest, entry.last_write_time());
        }
        std::filesystem::last_write_time(folder.write(name, text),
                                         latest + std::chrono::seconds{2});
    }

    void pick(const std::filesystem::path& file) { ui.enter("File name", file.string()); }
    void open(const std::filesystem::path& file) {
        ui.key("Ctrl+O");
        pick(file);
    }
    void import_as_guessed() {
        open(source);
        ui.click("Import");
    }
    std::filesystem::path save() {
        ui.key("Ctrl+S");
        pick(folder.path() / "saved.json");
        return folder.path() / "saved.json";
    }
    void give_it_time() {
        ui.wait(editor::Seconds{1});
        ui.wait(editor::Seconds{1});
    }

    std::string costs() { return cost_rows({ui.map()}); }
    bool was_told(std::string_view words) {
        return std::ranges::any_of(ui.editor().notices(), [&](const editor::Notice& notice) {
            return holds(notice.text, words);
        });
    }
};

} // namespace rangelab::test
