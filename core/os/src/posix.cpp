#ifndef _WIN32

#include "native.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/places.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <tuple>

namespace rangelab::os {
namespace {

/// Repeats a system call that a signal interrupted, and throws if it fails.
template <class Call> auto checked(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    if (result < 0) {
        throw std::system_error{errno, std::generic_category()};
    }
    return result;
}

int open_flags(NativeFile::Mode mode) {
    switch (mode) {
    case NativeFile::Mode::read:
        return O_RDONLY;
    case NativeFile::Mode::write_existing:
        return O_WRONLY;
    case NativeFile::Mode::create_new:
    case NativeFile::Mode::create_private:
        return O_WRONLY | O_CREAT | O_EXCL;
    case NativeFile::Mode::lock:
        break;
    }
    return O_RDWR | O_CREAT;
}

int descriptor(std::intptr_t handle) {
    return static_cast<int>(handle);
}

} // namespace

NativeFile::NativeFile(const std::filesystem::path& file, Mode mode)
    : handle_{checked([&] {
          return ::open(file.c_str(), open_flags(mode) | O_CLOEXEC,
                        mode == Mode::create_private ? 0600 : 0666);
      })} {}

NativeFile::~NativeFile() {
    ::close(descriptor(handle_));
}

std::size_t NativeFile::read_some(std::span<char> buffer) const {
    return static_cast<std::size_t>(
        checked([&] { return ::read(descriptor(handle_), buffer.data(), buffer.size()); }));
}

void NativeFile::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        bytes.remove_prefix(static_cast<std::size_t>(
            checked([&] { return ::write(descriptor(handle_), bytes.data(), bytes.size()); })));
    }
}

void NativeFile::sync() const {
#ifdef __APPLE__
    // There, fsync stops at the drive's cache. Not every file system can go further.
    if (::fcntl(descriptor(handle_), F_FULLFSYNC) == 0) {
        return;
    }
#endif
    checked([&] { return ::fsync(descriptor(handle_)); });
}

void NativeFile::take_permissions_of(const std::filesystem::path& original) const {
    struct stat status{};
    checked([&] { return ::stat(original.c_str(), &status); });
    // Only root can give a file away, but a member of its group can keep the group.
    if (::fchown(descriptor(handle_), status.st_uid, status.st_gid) != 0) {
        std::ignore = ::fchown(descriptor(handle_), static_cast<uid_t>(-1), status.st_gid);
    }
    std::ignore = ::fchmod(descriptor(handle_), status.st_mode & 07777);
}

bool NativeFile::try_lock() const {
    if (::flock(descriptor(handle_), LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (errno != EWOULDBLOCK) {
        throw std::system_error{errno, std::generic_category()};
    }
    return false;
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
    // The file is replaced by now, so a folder that cannot be synced is no failure.
    const std::filesystem::path folder = to.has_parent_path() ? to.parent_path() : ".";
    if (const int handle = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
}

std::filesystem::path path_in_environment(std::string_view variable) {
    const char* value = std::getenv(std::string{variable}.c_str());
    return value != nullptr ? value : "";
}

std::filesystem::path home_folder() {
    return path_in_environment("HOME");
}

std::filesystem::path settings_root() {
#ifdef __APPLE__
    const char* const below_home = "Library/Application Support";
#else
    const char* const below_home = ".config";
    if (auto chosen = path_in_environment("XDG_CONFIG_HOME"); chosen.is_absolute()) {
        return chosen;
    }
#endif
    const std::filesystem::path home = home_folder();
    return home.is_absolute() ? home / below_home : std::filesystem::path{};
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> found{"/"};
    const std::filesystem::path user = path_in_environment("USER");
    for (const std::filesystem::path& mounts :
         {"/media" / user, "/run/media" / user, std::filesystem::path{"/Volumes"}}) {
        std::error_code error;
        std::filesystem::directory_iterator item{mounts, error};
        for (; !error && item != std::filesystem::directory_iterator{}; item.increment(error)) {
            found.push_back(item->path());
        }
    }
    return found;
}

std::vector<std::filesystem::path> font_folders() {
    const std::filesystem::path home = home_folder();
#ifdef __APPLE__
    return {home / "Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"};
#else
    return {home / ".local/share/fonts", home / ".fonts", "/usr/local/share/fonts",
            "/usr/share/fonts"};
#endif
}

std::filesystem::path program_file() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

void prepare_console() {}

std::vector<std::string> utf8_arguments(int argc, const char* const* argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

} // namespace rangelab::os

#endif
