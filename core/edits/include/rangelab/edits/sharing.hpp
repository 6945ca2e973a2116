#pragma once

#include <rangelab/io/game.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// Keeping a map and its rulebook in step. A map carries its own copy of the rulebook: an edit
/// changes that, and the game's other maps then follow. All are O(table entries), and O(cells)
/// where terrains change places.
namespace rangelab::edits {

enum class Standing : std::uint8_t {
    own,        ///< The rulebook has no such entry, or there is no rulebook.
    overridden, ///< The map's replaces the rulebook's.
    shared,
};

/// A rule is never `own` under a rulebook, which decides it even by leaving it out.
Standing standing_of(const io::Map& map, const io::EntryName& entry);
inline bool is_shared(const io::Map& map, const io::EntryName& entry) {
    return standing_of(map, entry) == Standing::shared;
}

/// `after` is `before` with its tables edited. Writes what changed in shared entries into its
/// rulebook. A new entry is the map's own until a shared one names it. Does nothing if the edit saw
/// to the rulebook itself, as those below do.
void share_changes(const io::Map& before, io::Map& after);

// These three throw `Error` for a map with no rulebook.

/// From now on, edits to the entry stay in this map.
void override_entry(io::Map& map, const io::EntryName& entry);
/// Gives up the map's version for the rulebook's.
void revert_entry(io::Map& map, const io::EntryName& entry);
/// Puts the map's version in the rulebook, along with the entries of its own that it names.
void share_entry(io::Map& map, const io::EntryName& entry);
/// Moves the map's own transitions to the front of the rulebook's.
void share_transitions(io::Map& map);

/// What takes a map from one history to another: the renamings that only `from` has are reversed.
/// Its deletions cannot be.
std::vector<io::Succession> successions_between(std::span<const io::Succession> from,
                                                std::span<const io::Succession> to);

/// Moves a map to another state of its rulebook, through the renamings and deletions by which
/// `successions` differs from its own. What it still uses and `book` lacks becomes its own. Throws
/// `Error`, with nothing changed, if the map cannot follow.
void follow_rulebook(io::Map& map, const io::Rulebook& book,
                     std::span<const io::Succession> successions);

/// Makes all of the map's tables a new rulebook at `path`, which lists no maps yet.
void make_rulebook(io::Map& map, std::string path);

/// Whose version counts where a map and a rulebook have entries with one id.
enum class Precedence : std::uint8_t { rulebook, map };

/// Puts a rulebook under a map, in place of any other. Entries that only the map has stay its own.
void attach_rulebook(io::Map& map, std::string path, const io::Rulebook& book,
                     Precedence precedence);

/// Where the map's tables disagree with a rulebook's, a line for each value:
/// `terrain "forest", cost: 3 here, 2 in the rulebook`.
std::vector<std::string> differences_from(const io::Map& map, const io::Rulebook& book);

} // namespace rangelab::edits
