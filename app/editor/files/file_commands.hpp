#pragma once

#include "editor/session/editor.hpp"

/// Opening, saving and closing, with the questions that keep work from being lost.
namespace rangelab::editor {

/// Null if no tab has the file.
Tab* tab_saved_in(const Editor& editor, const std::filesystem::path& file);
/// Whether the name is that of a format that is read.
bool has_map_extension(const std::filesystem::path& file);

/// Opens a map in any format in a new tab, or goes to the tab that has it; for a rulebook, its
/// first map. If a map's rulebook cannot be read, it asks for another. Throws `Error`, and then
/// nothing has changed.
void open_file(Editor& editor, const std::filesystem::path& file);
/// Asks which files.
void open_chosen_file(Editor& editor, const std::filesystem::path& folder = {});
/// Opens a map from `maps::catalogue` as an untitled one.
void open_shipped(Editor& editor, std::string_view id);

/// Asks for a name if the tab has no file, and before replacing a change made on disk. Calls `then`
/// once the map is saved, and never if it is not. Throws `Error`, and the edits stay.
void save_tab(Editor& editor, TabId id, const std::function<void()>& then = {});
void save_tab_as(Editor& editor, TabId id, const std::function<void()>& then = {});
/// Saves, and has the map's rulebook list it.
void save_tab_into_game(Editor& editor, TabId id);

/// Answers a request with the file that the user picked, asking first if it would be replaced.
void deliver_file(Editor& editor, const FileRequest& request, const std::filesystem::path& file);

/// Both ask about unsaved work first.
void close_tab(Editor& editor, TabId id);
void quit(Editor& editor);

} // namespace rangelab::editor
