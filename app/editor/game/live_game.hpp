#pragma once

#include "editor/storage/tracked_file.hpp"

#include <rangelab/io/map.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace rangelab::editor {

using SharedMapPtr = std::shared_ptr<const io::Map>;
using RulebookState = std::shared_ptr<const io::RulebookLink>;

/// Whether both have the same tables, after the same renamings and deletions.
bool is_same_state(const io::RulebookLink& a, const io::RulebookLink& b);
/// The map, moved to that state of its rulebook. Throws `Error` if it cannot be.
io::Map followed(io::Map map, const io::RulebookLink& state);

/// One of a game's maps as the disk has it.
struct Chapter {
    std::string name; ///< As the rulebook lists it.
    TrackedFile file;
    SharedMapPtr stored{}; ///< Null if it cannot be read.
    /// As it was before this editor rewrote it for the rulebook's sake. Following from here lets
    /// an undo bring back the cells of a deleted terrain, even after a save.
    SharedMapPtr origin{};
    std::string error{};
};

/// What saving one map asks of its game.
struct MapToSave {
    TrackedFile& file;
    const io::Map& map;
    OnConflict on_conflict = OnConflict::stop;
    bool joins_list = false;
    std::vector<std::filesystem::path> unlisted{}; ///< Other maps' files that are to follow.
};

/// A rulebook that open maps share: what its file holds, what it has become in the editor, and the
/// maps that it lists. Each tab's map has its own copy of the rulebook, so undo needs nothing here.
class LiveGame {
public:
    /// `saved` is what its file is thought to hold, which is then read as by `reload`.
    LiveGame(io::RulebookLink saved, io::RulebookLink current);

    const std::string& path() const { return saved_.path; }
    /// The file's name, for the user.
    std::string title() const;
    /// Its list of maps is always the current one.
    const io::RulebookLink& saved() const { return saved_; }
    const RulebookState& current() const { return current_; }
    bool is_edited() const { return !is_same_state(*current_, saved_); }
    /// Takes the tables and successions of a map's copy.
    void adopt(const io::RulebookLink& link);

    TrackedFile& file() { return file_; }
    /// Why the file is no longer a rulebook; empty if it is one.
    const std::string& trouble() const { return trouble_; }
    enum class Edits : std::uint8_t { keep, discard };
    /// Takes what the file holds now; if that is bad, it only sets `trouble`. False, with nothing
    /// done, if the file's tables have changed and edits that are to be kept stand in the way.
    bool reload(Edits edits);

    /// Reads them on first use.
    const std::vector<Chapter>& chapters();
    /// Reads again those that other programs have changed. True if there were any.
    bool watch_chapters();

    /// Throws an `Error` that names a listed map that cannot follow `current`, which `accepted`
    /// has become. Those in `open` are left to the caller.
    void require_all_to_follow(const io::RulebookLink& accepted,
                               std::span<const std::filesystem::path> open);

    struct Saved : SaveResult {
        std::filesystem::path conflict{}; ///< The file that stood in the way.
        std::size_t others = 0;           ///< Files written besides the map.
        /// What the files of other maps held, and hold now.
        std::vector<std::pair<Fingerprint, os::FileText>> rewritten{};
    };
    /// Writes the map, the rulebook if it has changed, and each other map whose text changes with
    /// it: all of them or none. `on_conflict` is for the rulebook. Throws `Error`.
    Saved save(const MapToSave& request, OnConflict on_conflict);

private:
    Chapter read_chapter(const std::string& name) const;
    void add_followers(const MapToSave& request, Saved& result);
    /// After a save of the map in `edited`.
    void update_chapters(const std::filesystem::path& edited, const Saved& result);

    TrackedFile file_;
    io::RulebookLink saved_;
    RulebookState current_;
    std::string trouble_;
    std::optional<std::vector<Chapter>> chapters_;
};

} // namespace rangelab::editor
