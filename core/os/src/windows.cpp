#ifdef _WIN32

#include "native.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/paths.hpp>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <shellapi.h>

#include <algorithm>
#include <memory>
#include <system_error>

namespace rangelab::os {
namespace {

void require_success(bool succeeded) {
    if (!succeeded) {
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
    }
}

HANDLE as_handle(std::intptr_t handle) {
    return reinterpret_cast<HANDLE>(handle);
}

DWORD one_transfer(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 30U));
}

DWORD disposition_of(NativeFile::Mode mode) {
    switch (mode) {
    case NativeFile::Mode::read:
    case NativeFile::Mode::write_existing:
        return OPEN_EXISTING;
    case NativeFile::Mode::create_new:
    case NativeFile::Mode::create_private:
        return CREATE_NEW;
    case NativeFile::Mode::lock:
        break;
    }
    return OPEN_ALWAYS;
}

} // namespace

NativeFile::NativeFile(const std::filesystem::path& file, Mode mode)
    : handle_{reinterpret_cast<std::intptr_t>(
          CreateFileW(file.c_str(), mode == Mode::read ? GENERIC_READ : GENERIC_WRITE,
                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                      disposition_of(mode), FILE_ATTRIBUTE_NORMAL, nullptr))} {
    require_success(as_handle(handle_) != INVALID_HANDLE_VALUE);
}

NativeFile::~NativeFile() {
    CloseHandle(as_handle(handle_));
}

std::size_t NativeFile::read_some(std::span<char> buffer) const {
    DWORD count = 0;
    require_success(
        ReadFile(as_handle(handle_), buffer.data(), one_transfer(buffer.size()), &count, nullptr) ||
        GetLastError() == ERROR_BROKEN_PIPE);
    return count;
}

void NativeFile::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        DWORD count = 0;
        require_success(WriteFile(as_handle(handle_), bytes.data(), one_transfer(bytes.size()),
                                  &count, nullptr));
        bytes.remove_prefix(count);
    }
}

void NativeFile::sync() const {
    require_success(FlushFileBuffers(as_handle(handle_)));
}

// A new file inherits its folder's access list, and `replace_file` keeps that of an old one.
void NativeFile::take_permissions_of(const std::filesystem::path& /*original*/) const {}

bool NativeFile::try_lock() const {
    OVERLAPPED from_start{};
    const bool locked =
        LockFileEx(as_handle(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                   &from_start);
    require_success(locked || GetLastError() == ERROR_LOCK_VIOLATION);
    return locked;
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    // ReplaceFile would do both of these, but not in one step.
    DWORD size = 0;
    GetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> access(size);
    if (GetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, access.data(), size, &size)) {
        SetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, access.data());
    }
    require_success(
        MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

std::filesystem::path path_in_environment(std::string_view variable) {
    const std::wstring name{variable.begin(), variable.end()};
    std::wstring value(GetEnvironmentVariableW(name.c_str(), nullptr, 0), L'\0');
    value.resize(
        GetEnvironmentVariableW(name.c_str(), value.data(), static_cast<DWORD>(value.size())));
    return value;
}

std::filesystem::path home_folder() {
    return path_in_environment("USERPROFILE");
}

std::filesystem::path settings_root() {
    return path_in_environment("APPDATA");
}

// `argv` is in the ANSI code page, which cannot spell every file name.
std::vector<std::string> utf8_arguments(int /*argc*/, const char* const* /*argv*/) {
    int count = 0;
    const std::unique_ptr<LPWSTR[], decltype(&LocalFree)> wide{
        CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree};
    std::vector<std::string> arguments;
    for (std::size_t i = 1; i < static_cast<std::size_t>(count); ++i) {
        arguments.push_back(to_utf8(wide[i]));
    }
    return arguments;
}

} // namespace rangelab::os

#endif
