#include "editor/files/disk_watch.hpp"

#include "editor/game/game_tabs.hpp"
#include "editor/session/icons.hpp"

#include <rangelab/importers/open_map.hpp>

namespace rangelab::editor {

DiskWatch::DiskWatch(Editor& editor) : Feature{editor} {
    editor.actions().add(
        {.id = "file.reload",
         .label = "Reload from disk",
         .menu = "File",
         .order = 220,
         .icon = icon::refresh,
         .shortcuts = {shortcut("Ctrl+R")},
         .help = "Go back to what the file and its rulebook hold. Undo brings your edits back.",
         .run =
             [this, &editor] {
                 if (LiveGame* game = game_of(editor, editor.tab())) {
                     reload_game(editor, *game, LiveGame::Edits::discard);
                 }
                 reload(editor.tab());
             },
         .enabled = [&editor] { return editor.tab().file && !editor.tab().in_sandbox(); }});
}

void DiskWatch::update() {
    const bool due = editor().now() >= next_look_;
    if (due) {
        next_look_ = editor().now() + interval;
    }
    for (const std::unique_ptr<Tab>& tab : editor().tabs()) {
        if (tab->file) {
            editor().wake_in(next_look_ - editor().now());
            if (due && !tab->authored().in_gesture() && !tab->state<Watched>().asking) {
                examine(*tab);
            }
        }
    }
}

bool DiskWatch::has_edits(Tab& tab) {
    return tab.authored().is_modified() &&
           tab.state<Watched>().unedited != tab.authored().revision();
}

void DiskWatch::examine(Tab& tab) {
    const DiskChange change = tab.file->poll();
    if (change == DiskChange::removed) {
        lose_file(tab, tab.title() + " is gone from the disk. Saving writes it again.");
    } else if (change == DiskChange::modified && has_edits(tab)) {
        ask_to_reload(tab);
    } else if (change == DiskChange::modified) {
        try {
            reload(tab);
        } catch (const Error& error) {
            lose_file(tab, std::string{"Not reloaded. "} + error.what());
        }
    }
}

void DiskWatch::ask_to_reload(Tab& tab) {
    const auto answer = [this, id = tab.id()](bool reloads) {
        return [this, id, reloads] {
            if (Tab* asked = editor().find_tab(id)) {
                asked->state<Watched>().asking = false;
                if (reloads) {
                    reload(*asked);
                }
            }
        };
    };
    tab.state<Watched>().asking = true;
    editor().ask({.title = "Changed on disk",
                  .text = "Another program changed " + tab.title() +
                          ", which has unsaved edits here. If you reload, Undo brings them back.",
                  .answers = {{"Reload", answer(true)}, {"Keep my version", answer(false)}}});
}

void DiskWatch::reload(Tab& tab) {
    // Read first: a change that slips in between then counts as a new one, which is safe.
    const std::string bytes = tab.file->read();
    io::LoadedMap loaded = importers::open_map(tab.file->path());
    if (!importers::is_own_file(loaded.map, tab.file->path())) {
        throw Error{tab.title() + " is no longer a Rangelab map"};
    }
    introduce_to_game(editor(), loaded.map);
    io::Map shown = loaded.map;
    if (const LiveGame* game =
            shown.rulebook ? find_game(editor(), shown.rulebook->path) : nullptr) {
        shown = followed(std::move(shown), *game->current());
    }
    tab.authored().edit("Reload from disk", [&](io::Map& map) { map = std::move(shown); });
    tab.authored().mark_saved(std::move(loaded.map));
    tab.file->accept(bytes);
    editor().notify("Reloaded " + tab.title());
    if (!loaded.warnings.empty()) {
        editor().warn(loaded.warnings.front());
    }
}

void DiskWatch::lose_file(Tab& tab, const std::string& why) {
    if (!has_edits(tab)) {
        tab.state<Watched>().unedited = tab.authored().revision();
    }
    tab.authored().mark_unsaved();
    editor().warn(why);
}

} // namespace rangelab::editor
