#pragma once

#include "editor/jobs/job.hpp"
#include "editor/storage/tracked_file.hpp"
#include "editor/storage/typing.hpp"

#include <rangelab/io/map.hpp>
#include <rangelab/os/file_lock.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// Copies of unsaved maps that outlast a crash.
///
/// Each running editor has a folder of its own and holds a lock beside it. The system frees the
/// lock however the editor ends, so a folder whose lock can be taken has been abandoned.
namespace rangelab::editor {

/// The copy of a map is whole, so that it opens whatever has become of its rulebook. This is what
/// it takes to attach it again.
struct RulebookLabel {
    io::RulebookLink link{}; ///< With the successions since `saved`.
    io::Rulebook saved{};    ///< What the rulebook's file held.

    friend bool operator==(const RulebookLabel&, const RulebookLabel&) = default;
};

/// What a recovery copy is a copy of.
struct RecoveryLabel {
    std::string title{};
    std::filesystem::path file{};          ///< Empty if the map was never saved.
    std::optional<Fingerprint> based_on{}; ///< The file's contents when the edits began.
    Typing typing{};
    std::optional<RulebookLabel> rulebook{};

    friend bool operator==(const RecoveryLabel&, const RecoveryLabel&) = default;
};

/// Tells one editor's documents apart.
enum class RecoverySlot : std::uint64_t {};

/// Writes one editor's copies as a background job. No call waits for the disk but `flush`.
class RecoveryWriter {
public:
    /// Touches nothing until there is a copy to keep.
    RecoveryWriter(Executor& executor, std::filesystem::path recovery_folder);
    /// Finishes its writing. Copies that were not discarded stay, to be offered at the next start.
    ~RecoveryWriter();

    /// Replaces the slot's copy. Of several calls that the disk has not caught up with, the last
    /// wins.
    void keep(RecoverySlot slot, io::Map map, RecoveryLabel label);
    void discard(RecoverySlot slot);
    void flush() { job_.finish(); }
    /// Why the latest copy could not be written; empty if it was.
    const std::string& failure();

private:
    struct Copy {
        io::Map map;
        RecoveryLabel label;
    };

    using Copies = std::map<RecoverySlot, std::shared_ptr<const Copy>>;
    class Folder;

    void write();

    Copies wanted_;
    std::shared_ptr<Folder> folder_; ///< Belongs to the job while that runs.
    Job<Copies, std::string> job_;
    std::string failure_;
};

/// A copy that an editor left behind. While this value or a copy of it lives, no other editor is
/// offered the same one; dropping it leaves the file for another time.
struct AbandonedCopy {
    std::filesystem::path copy{}; ///< An ordinary map file.
    RecoveryLabel label{};
    std::filesystem::file_time_type written{};
    std::shared_ptr<const os::FileLock> claim{};

    /// Throws `Error` if the file is damaged.
    io::Map load() const;
    void discard() const;
};

/// Newest first. Also clears away abandoned folders that hold no copy. Never fails.
std::vector<AbandonedCopy> find_abandoned_copies(const std::filesystem::path& recovery_folder);

} // namespace rangelab::editor
