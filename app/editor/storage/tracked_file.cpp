#include "editor/storage/tracked_file.hpp"

#include <rangelab/board/error.hpp>
#include <rangelab/io/map_file.hpp>

#include <utility>

namespace rangelab::editor {
namespace {

std::string keep_backup(const std::filesystem::path& file, std::string_view previous) {
    try {
        os::write_copy_atomically(os::backup_of(file), previous, file);
        return {};
    } catch (const Error& error) {
        return std::string{"Saved, but without a backup. "} + error.what();
    }
}

} // namespace

Fingerprint fingerprint_of(std::string_view bytes) {
    // FNV-1a, since `std::hash` may change between runs and a recovery copy outlives its run.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return Fingerprint{hash};
}

TrackedFile::TrackedFile(const std::filesystem::path& file, std::optional<Fingerprint> known)
    : known_{known} {
    std::error_code error;
    path_ = std::filesystem::absolute(file, error);
    if (error) {
        path_ = file;
    }
}

std::string TrackedFile::read() const {
    return os::read_file(path_, io::largest_file);
}

bool TrackedFile::has_changed() const {
    try {
        return os::stamp_of(path_) && fingerprint_of(read()) != known_;
    } catch (const Error&) {
        return true; // Whoever reloads it will meet the error and show it.
    }
}

SaveResult TrackedFile::save(std::string_view bytes, OnConflict on_conflict) {
    const std::optional<std::string> previous =
        os::stamp_of(path_) ? std::optional{read()} : std::nullopt;
    const bool replaces = previous && *previous != bytes;
    if (replaces && on_conflict == OnConflict::stop && fingerprint_of(*previous) != known_) {
        return {};
    }
    os::write_file_atomically(path_, bytes);
    accept(bytes);
    // The backup comes second, so that a save that fails does not use it up.
    return {true, replaces ? keep_backup(path_, *previous) : std::string{}};
}

DiskChange TrackedFile::poll() {
    const std::optional<os::FileStamp> stamp = os::stamp_of(path_);
    if (std::exchange(last_seen_, stamp) != stamp) {
        examined_ = false;
        return DiskChange::none;
    }
    if (std::exchange(examined_, true)) {
        return DiskChange::none;
    }
    if (!stamp) {
        return known_ ? DiskChange::removed : DiskChange::none;
    }
    return has_changed() ? DiskChange::modified : DiskChange::none;
}

} // namespace rangelab::editor
