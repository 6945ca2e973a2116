#pragma once

#include "editor/game/live_game.hpp"
#include "editor/session/editor.hpp"
#include "editor/storage/recovery.hpp"

/// The tabs whose maps share a rulebook. An edit to one tab's copy of it becomes the game's, and
/// each other tab follows in a step of its own.
namespace rangelab::editor {

/// Null if its map has no rulebook.
LiveGame* game_of(Editor& editor, Tab& tab);
/// Null if no tab has the rulebook at this path, as links spell it.
LiveGame* find_game(Editor& editor, const std::string& path);
std::vector<Tab*> tabs_of(Editor& editor, const LiveGame& game);

/// Passes on what has changed since the last call. An edit that some map cannot follow is undone,
/// and the user is told.
void keep_games_in_step(Editor& editor);

/// Tells a map that was just read from the disk what its game knows of the disk.
void introduce_to_game(Editor& editor, io::Map& map);
/// Reads the rulebook again as by `LiveGame::reload`, and brings its tabs up to date.
bool reload_game(Editor& editor, LiveGame& game, LiveGame::Edits edits);

/// What a recovery copy of the tab's map must hold of its rulebook; none if it has none.
std::optional<RulebookLabel> rulebook_label_of(Editor& editor, Tab& tab);
/// Opens a recovered map under its rulebook, whose unsaved edits become the game's.
Tab& add_recovered_tab(Editor& editor, io::Map map, const RulebookLabel& label);

struct GameSaveOptions {
    OnConflict on_map_conflict = OnConflict::stop;
    OnConflict on_rulebook_conflict = OnConflict::stop;
    /// It does in any case if it is new to the rulebook or to the file.
    bool joins_list = false;
};

/// Saves a tab's map with all that must change with it. Throws `Error`.
LiveGame::Saved save_with_game(Editor& editor, Tab& tab, TrackedFile& file,
                               const GameSaveOptions& options);
/// Takes the tab's file off the list of a rulebook that it named when last saved and does no more.
void leave_former_game(Tab& tab, const std::filesystem::path& file);

/// One of a game's maps: listed, or open, or both.
struct GameMember {
    std::string name;
    std::filesystem::path file{}; ///< Empty if it has never been saved.
    /// With its unsaved edits, but perhaps behind the rulebook. Null if it cannot be read.
    SharedMapPtr map{};
    SharedMapPtr stored{}; ///< What its file holds, if it is listed.
    std::string error{};
    std::optional<TabId> tab{};
    bool is_listed = false;

    friend bool operator==(const GameMember&, const GameMember&) = default;
};

/// Those that are listed come first. A pointer stays the same for as long as its map does.
std::vector<GameMember> members_of(Editor& editor, LiveGame& game);

} // namespace rangelab::editor
