#pragma once

#include <rangelab/os/files.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace rangelab::editor {

/// Stands for a file's contents; the same in every run.
enum class Fingerprint : std::uint64_t {};

Fingerprint fingerprint_of(std::string_view bytes);

enum class DiskChange : std::uint8_t { none, modified, removed };

/// What a save does when the file is no longer what this editor last read or wrote.
enum class OnConflict : std::uint8_t { stop, overwrite };

struct SaveResult {
    bool saved = false;    ///< False for a conflict; nothing was written.
    std::string warning{}; ///< For the user, if the backup could not be kept.
};

/// A document's file, and what this editor last knew to be in it.
class TrackedFile {
public:
    /// With nothing `known`, any file that is already there counts as someone else's.
    explicit TrackedFile(const std::filesystem::path& file,
                         std::optional<Fingerprint> known = std::nullopt);

    const std::filesystem::path& path() const { return path_; } ///< Absolute.
    std::optional<Fingerprint> known() const { return known_; }

    /// The file's bytes. Throws `Error`. Call `accept` once the document holds them.
    std::string read() const;
    void accept(std::string_view bytes) { known_ = fingerprint_of(bytes); }
    /// Whether there is a file, and it holds something other than what is known. Reads it.
    bool has_changed() const;

    /// Saves atomically, and keeps what was there as the backup unless it is the same. A conflict
    /// is judged by contents, never by times. Throws `Error` with the old file and backup whole.
    SaveResult save(std::string_view bytes, OnConflict on_conflict = OnConflict::stop);

    /// Reports each outside change once, when two calls in a row have seen the same stamp, so that
    /// a file is not read while it is being written. Otherwise it costs a look at the stamp.
    DiskChange poll();

private:
    std::filesystem::path path_;
    std::optional<Fingerprint> known_;
    std::optional<os::FileStamp> last_seen_;
    bool examined_ = false; ///< Whether the file as `last_seen_` has been dealt with.
};

} // namespace rangelab::editor
