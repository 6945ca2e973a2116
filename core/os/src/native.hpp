#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

/// What posix.cpp and windows.cpp each provide. Failures are `std::system_error`.
namespace rangelab::os {

class NativeFile {
public:
    enum class Mode : std::uint8_t {
        read,
        write_existing,
        create_new,
        create_private, ///< A new file that only its owner can open.
        lock,           ///< Created if missing; only `try_lock` may follow.
    };

    NativeFile(const std::filesystem::path& file, Mode mode);
    NativeFile(const NativeFile&) = delete;
    NativeFile& operator=(const NativeFile&) = delete;
    ~NativeFile();

    /// How many bytes were read: 0 at the end.
    std::size_t read_some(std::span<char> buffer) const;
    void write_all(std::string_view bytes) const;
    /// Returns once what was written is on the disk.
    void sync() const;
    /// Copies the owner and permissions, as far as this user and this file system allow.
    void take_permissions_of(const std::filesystem::path& original) const;
    bool try_lock() const;

private:
    std::intptr_t handle_;
};

/// Renames `from` over `to` in one step that outlasts a power cut.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Empty if the variable is not set.
std::filesystem::path path_in_environment(std::string_view variable);

/// The roots of the file system, and the discs and sticks that are mounted.
std::vector<std::filesystem::path> drives();

/// The folder in which programs keep this user's settings, or empty.
std::filesystem::path settings_root();

} // namespace rangelab::os
