#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Whole files. Every failure is an `Error` that names the file and the cause.
namespace rangelab::os {

/// The bytes of a file or pipe. One of more than `size_limit` bytes is refused.
std::string read_file(const std::filesystem::path& file, std::size_t size_limit);

/// Leaves either the old file or the new one, whole, whatever fails and whenever the process dies.
///
/// Follows symbolic links, keeps the old file's permissions and refuses a read-only file. The
/// folder must exist. A device or pipe cannot be replaced, so it is simply written to.
void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

/// The same, but with the permissions of `original`, so that a copy is as private as its source.
void write_copy_atomically(const std::filesystem::path& file, std::string_view bytes,
                           const std::filesystem::path& original);

struct FileText {
    std::filesystem::path file;
    std::string text;
};

/// Leaves all the files old or all new, whatever fails and whenever the process dies, to a reader
/// that first calls `finish_writing_together` with the same `anchor`: a file of the set that every
/// reader knows of.
///
/// Each new text is written beside its file. A journal beside the anchor then commits them, and
/// goes once they are all renamed into place.
void write_together(std::span<const FileText> files, const std::filesystem::path& anchor);

/// Completes a `write_together` that was committed but cut short, and keeps what each file held by
/// then as its backup. False if there is none, which costs one look at the folder.
bool finish_writing_together(const std::filesystem::path& anchor);

/// Where the one backup of a file is kept: beside it, with ".bak" added to its name.
std::filesystem::path backup_of(const std::filesystem::path& file);

/// Absolute, with symbolic links followed as far as the path exists. Never fails.
std::filesystem::path real_path(const std::filesystem::path& file);

/// Creates the folder and those above it, if they are missing.
void create_folders(const std::filesystem::path& folder);

/// A cheap sign that a file has changed. Equal stamps do not prove equal contents.
struct FileStamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type modified{};

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Follows symbolic links. Empty unless there is a regular file to look at.
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

} // namespace rangelab::os
