#include "editor/files/file_commands.hpp"

#include "editor/files/rulebook_commands.hpp"
#include "editor/game/game_tabs.hpp"
#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/importers/open_game.hpp>
#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

using Continuation = std::function<void()>;

std::vector<std::string> map_extensions() {
    std::vector<std::string> extensions;
    for (const importers::FileFormat& format : importers::file_formats()) {
        if (format.readable) {
            extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
        }
    }
    return extensions;
}

void show_load_warnings(Editor& editor, const std::vector<std::string>& warnings) {
    constexpr std::size_t most_shown = 3;
    for (std::size_t i = 0; i < std::min(warnings.size(), most_shown); ++i) {
        editor.warn(warnings[i]);
    }
    if (warnings.size() > most_shown) {
        editor.warn(fmt::format("There are {} more warnings; \"rangelab-cli check\" lists them.",
                                warnings.size() - most_shown));
    }
}

void ask_about_conflict(Editor& editor, const Tab& tab, const Continuation& then);

void write_tab(Editor& editor, TabId id, TrackedFile file, GameSaveOptions options,
               const Continuation& then);

void ask_about_rulebook(Editor& editor, Tab& tab, const TrackedFile& file, GameSaveOptions options,
                        const Continuation& then) {
    options.on_rulebook_conflict = OnConflict::overwrite;
    editor.ask({.title = "Changed on disk",
                .text = "The rulebook " + game_of(editor, tab)->title() +
                        " was changed by another program since it was opened here, so nothing is "
                        "saved yet. Overwriting keeps that version as the backup.",
                .answers = {{"Overwrite", [&editor, id = tab.id(), file, options,
                                           then] { write_tab(editor, id, file, options, then); }},
                            {"Cancel"}}});
}

void write_tab(Editor& editor, TabId id, TrackedFile file, GameSaveOptions options,
               const Continuation& then) {
    Tab* tab = editor.find_tab(id);
    if (tab == nullptr) {
        return;
    }
    tab->authored().commit();
    LiveGame::Saved result;
    if (game_of(editor, *tab) != nullptr) {
        result = save_with_game(editor, *tab, file, options);
    } else {
        result = {file.save(importers::map_file_text(tab->authored().map(), file.path()),
                            options.on_map_conflict),
                  file.path()};
    }
    if (!result.saved && result.conflict == file.path()) {
        ask_about_conflict(editor, *tab, then);
        return;
    }
    if (!result.saved) {
        ask_about_rulebook(editor, *tab, file, options, then);
        return;
    }
    if (const std::string failure = failure_of([&] { leave_former_game(*tab, file.path()); });
        !failure.empty()) {
        editor.warn("Its former rulebook may still list the map. " + failure);
    }
    editor.settings().note_recent(file.path());
    tab->file = std::move(file);
    tab->authored().mark_saved();
    editor.notify("Saved " + tab->title() +
                  (result.others == 0 ? "" : " and " + base::counted(result.others, "other file")));
    if (!result.warning.empty()) {
        editor.warn(result.warning);
    }
    if (then) {
        then();
    }
}

void ask_about_conflict(Editor& editor, const Tab& tab, const Continuation& then) {
    editor.ask(
        {.title = "Changed on disk",
         .text = tab.title() + " was changed by another program since it was opened here. "
                               "Overwriting keeps that version as the backup.",
         .answers = {
             {"Save as...", [&editor, id = tab.id(), then] { save_tab_as(editor, id, then); }},
             {"Overwrite", [&editor, id = tab.id(), file = *tab.file,
                            then] { write_tab(editor, id, file, {OnConflict::overwrite}, then); }},
             {"Cancel"}}});
}

std::string suggested_file_name(const Tab& tab) {
    if (tab.file) {
        // Never the file's own name, which may by now hold someone else's change.
        return os::to_utf8(tab.file->path().stem()) + "-copy.json";
    }
    std::string stem = tab.opened_from.empty() ? tab.title() : os::to_utf8(tab.opened_from.stem());
    std::ranges::replace_if(
        stem,
        [](char c) { return std::string_view{"/\\:*?\"<>|"}.find(c) != std::string_view::npos; },
        '-');
    // Another tool's map may be a .json too, and its name is taken.
    return stem + (tab.opened_from.extension() == ".json" ? "-rangelab.json" : ".json");
}

/// Calls `then` once the tab holds nothing that the user wants to keep.
void settle_unsaved_work(Editor& editor, const Tab& tab, const Continuation& then) {
    if (!tab.authored().is_modified()) {
        then();
        return;
    }
    editor.switch_to(tab.id());
    editor.ask(
        {.title = "Unsaved changes",
         .text = "Save the changes to " + tab.title() + "?",
         .answers = {{"Save", [&editor, id = tab.id(), then] { save_tab(editor, id, then); }},
                     {"Don't save", then},
                     {"Cancel"}}});
}

/// Tabs close only when all are settled, so that cancelling half-way loses nothing.
void quit_after_settling(Editor& editor, std::vector<TabId> unsettled) {
    while (!unsettled.empty()) {
        const Tab* tab = editor.find_tab(unsettled.back());
        unsettled.pop_back();
        if (tab != nullptr && tab->authored().is_modified()) {
            settle_unsaved_work(editor, *tab,
                                [&editor, unsettled] { quit_after_settling(editor, unsettled); });
            return;
        }
    }
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        editor.for_each_feature([&](Feature& feature) { feature.closing(*tab); });
    }
    editor.finished = true;
}

void open_in_tab(Editor& editor, const std::filesystem::path& file,
                 const importers::OpenOptions& options) {
    // Read first: a change that slips in between then counts as someone else's, which is safe.
    TrackedFile tracked{file};
    tracked.accept(tracked.read());
    io::LoadedMap loaded = importers::open_map(file, options);
    if (loaded.map.rulebook && tracked.has_changed()) {
        // Opening it may have finished a save of its game.
        tracked.accept(tracked.read());
        loaded = importers::open_map(file, options);
    }
    const bool is_own = importers::is_own_file(loaded.map, file);
    introduce_to_game(editor, loaded.map);

    Tab& tab = editor.add_tab(std::move(loaded.map));
    tab.opened_from = tracked.path();
    editor.settings().note_recent(tracked.path());
    if (is_own) {
        tab.file = std::move(tracked);
    }
    // An import has a report of its own.
    if (is_own || !tab.authored().map().source) {
        show_load_warnings(editor, loaded.warnings);
    }
    editor.for_each_feature([&](Feature& feature) { feature.opened(tab); });
}

void ask_for_rulebook(Editor& editor, const std::filesystem::path& file, const std::string& why) {
    const auto open_with = [&editor, file](const std::filesystem::path& rulebook) {
        open_in_tab(editor, file, {.rulebook = importers::open_rulebook(rulebook)});
        // Its file still names the other one.
        editor.tab().authored().mark_unsaved();
    };
    editor.ask({.title = "The rulebook cannot be read",
                .text = why + "\n\nThe map takes its terrains, profiles and rules from it. No "
                              "file has been changed.",
                .answers = {{"Find the rulebook...",
                             [&editor, file, open_with] {
                                 editor.request_file({.title = "Find the rulebook",
                                                      .extensions = {".json"},
                                                      .chosen = open_with,
                                                      .folder = file.parent_path()});
                             }},
                            {"Cancel"}}});
}

} // namespace

Tab* tab_saved_in(const Editor& editor, const std::filesystem::path& file) {
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        std::error_code missing;
        if (tab->file && (tab->file->path() == file ||
                          std::filesystem::equivalent(tab->file->path(), file, missing))) {
            return tab.get();
        }
    }
    return nullptr;
}

bool has_map_extension(const std::filesystem::path& file) {
    return std::ranges::count(map_extensions(), base::lower_case(os::to_utf8(file.extension()))) >
           0;
}

void open_file(Editor& editor, const std::filesystem::path& file) {
    if (const Tab* open = tab_saved_in(editor, file)) {
        editor.switch_to(open->id());
        return;
    }
    if (importers::is_rulebook_file(file)) {
        open_rulebook_file(editor, file);
        return;
    }
    try {
        open_in_tab(editor, file, {});
    } catch (const io::RulebookError& error) {
        ask_for_rulebook(editor, file, error.what());
    }
}

void open_chosen_file(Editor& editor, const std::filesystem::path& folder) {
    editor.request_file({.title = "Open a map",
                         .extensions = map_extensions(),
                         .chosen = [&editor](const auto& file) { open_file(editor, file); },
                         .several = true,
                         .folder = folder});
}

void open_shipped(Editor& editor, std::string_view id) {
    editor.add_tab(maps::shipped_map(id));
}

void save_tab(Editor& editor, TabId id, const Continuation& then) {
    if (const Tab* tab = editor.find_tab(id); tab != nullptr && tab->file) {
        write_tab(editor, id, *tab->file, {}, then);
    } else {
        save_tab_as(editor, id, then);
    }
}

void save_tab_into_game(Editor& editor, TabId id) {
    if (const Tab* tab = editor.find_tab(id); tab != nullptr && tab->file) {
        write_tab(editor, id, *tab->file, {.joins_list = true}, {});
    } else {
        save_tab_as(editor, id);
    }
}

void save_tab_as(Editor& editor, TabId id, const Continuation& then) {
    const Tab* tab = editor.find_tab(id);
    if (tab == nullptr) {
        return;
    }
    editor.request_file({.purpose = FileRequest::Purpose::save,
                         .title = "Save the map as",
                         .extensions = {".json"},
                         .suggested_name = suggested_file_name(*tab),
                         .chosen = [&editor, id, then](const std::filesystem::path& file) {
                             if (const Tab* other = tab_saved_in(editor, file);
                                 other != nullptr && other->id() != id) {
                                 throw Error{other->title() + " is open in another tab"};
                             }
                             write_tab(editor, id, TrackedFile{file}, {OnConflict::overwrite},
                                       then);
                         }});
}

void deliver_file(Editor& editor, const FileRequest& request, const std::filesystem::path& file) {
    const auto deliver = [chosen = request.chosen, file] { chosen(file); };
    std::error_code unknown;
    if (request.purpose == FileRequest::Purpose::open || !std::filesystem::exists(file, unknown)) {
        editor.attempt(deliver);
        return;
    }
    editor.ask({.title = "Replace the file?",
                .text = os::to_utf8(file) + " already exists.",
                .answers = {{"Replace", deliver},
                            {"Cancel", [&editor, request] { editor.request_file(request); }}}});
}

void close_tab(Editor& editor, TabId id) {
    if (const Tab* tab = editor.find_tab(id)) {
        settle_unsaved_work(editor, *tab, [&editor, id] { editor.remove_tab(id); });
    }
}

void quit(Editor& editor) {
    editor.release();
    std::vector<TabId> unsettled;
    for (const std::unique_ptr<Tab>& tab : editor.tabs()) {
        unsettled.insert(unsettled.begin(), tab->id());
    }
    quit_after_settling(editor, std::move(unsettled));
}

} // namespace rangelab::editor
