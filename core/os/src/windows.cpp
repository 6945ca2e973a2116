#ifdef _WIN32

#include "native.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/places.hpp>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <memory>
#include <system_error>

namespace rangelab::os {
namespace {

void require_success(bool succeeded) {
    if (!succeeded) {
        throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
    }
}

/// Virus scanners, indexers and sync clients hold a file for a moment after it changes. This
/// repeats a call for about two seconds while it fails in one of the ways that they cause.
template <class Call> void outwait(std::initializer_list<DWORD> passing_errors, Call call) {
    constexpr DWORD pause_ms = 25;
    for (int tries_left = 80; !call(); --tries_left) {
        const DWORD error = GetLastError();
        require_success(tries_left > 0 && std::ranges::count(passing_errors, error) > 0);
        Sleep(pause_ms);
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

NativeFile::NativeFile(const std::filesystem::path& file, Mode mode) : handle_{} {
    const auto open = [&] {
        handle_ = reinterpret_cast<std::intptr_t>(
            CreateFileW(file.c_str(), mode == Mode::read ? GENERIC_READ : GENERIC_WRITE,
                        FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                        disposition_of(mode), FILE_ATTRIBUTE_NORMAL, nullptr));
        return as_handle(handle_) != INVALID_HANDLE_VALUE;
    };
    if (mode == Mode::write_existing) {
        outwait({ERROR_SHARING_VIOLATION}, open);
    } else {
        require_success(open());
    }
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
    // Replacing a file that is open is reported as denied access.
    outwait({ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_ACCESS_DENIED}, [&] {
        return MoveFileExW(from.c_str(), to.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    });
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

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> found;
    char letter = 'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) {
            found.emplace_back(letter + std::string{":\\"});
        }
    }
    return found;
}

std::vector<std::filesystem::path> font_folders() {
    return {path_in_environment("WINDIR") / "Fonts",
            path_in_environment("LOCALAPPDATA") / "Microsoft" / "Windows" / "Fonts"};
}

std::filesystem::path program_file() {
    constexpr DWORD longest_path = 32768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

void prepare_console() {
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (FILE* stream : {stdout, stderr}) {
        const bool leads_somewhere = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
        if (leads_somewhere || (attached && std::freopen("CONOUT$", "w", stream) != nullptr)) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    // The code page belongs to the console, which outlives this program.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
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
