#pragma once

#include <rangelab/importers/open_map.hpp>
#include <rangelab/io/game.hpp>
#include <rangelab/os/files.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

/// A rulebook and its maps on the disk. Every failure is an `Error` that names the file.
namespace rangelab::importers {

/// False also for a file that cannot be read, and for a pipe, which can be read only once.
bool is_rulebook_file(const std::filesystem::path& file);

/// Reads a rulebook, after finishing any save of its game that was cut short.
io::RulebookLink open_rulebook(const std::filesystem::path& file);

/// Reads one of the maps that a rulebook lists, through that rulebook whichever it names itself.
/// Never fails: the result says what went wrong.
io::GameMap open_game_map(const io::RulebookLink& rulebook, const std::string& name,
                          OpenOptions options = {});

/// Reads a rulebook and each of its maps. Only a faulty rulebook is a failure. One in `options`
/// replaces its tables.
io::Game open_game(const std::filesystem::path& file, const OpenOptions& options = {});

/// The absolute path of `relative` as `holder` means it, and the other way round.
std::string path_named_in(const std::filesystem::path& holder, const std::string& relative);
std::string name_within(const std::filesystem::path& holder, const std::string& path);

/// The files of the maps and the rulebook whose text differs in `after`, with that text.
std::vector<os::FileText> changed_files(const io::Game& before, const io::Game& after);

/// Writes all of a game's `files` or none, even if the process is killed, and keeps what each held
/// as its backup. Returns warnings about backups that could not be kept.
std::vector<std::string> write_game_files(const std::filesystem::path& rulebook,
                                          std::span<const os::FileText> files);

/// Both of the above, for a game that `open_game` gave as `before`.
std::vector<std::string> save_game(const io::Game& before, const io::Game& after);

} // namespace rangelab::importers
