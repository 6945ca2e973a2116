#ifdef _WIN32

#include "platform/desktop/system_dialogs.hpp"

#include <rangelab/os/paths.hpp>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <commdlg.h>

#include <GLFW/glfw3.h>
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

#include <iostream>

namespace rangelab::platform {
namespace {

std::wstring widened(std::string_view text) {
    return os::path_from_utf8(text).native();
}

/// Pairs of a label and its patterns, each ended by a null.
std::wstring filters_of(const editor::FileRequest& request) {
    std::wstring patterns;
    for (const std::string& extension : request.extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + widened(extension);
    }
    const std::wstring any = std::wstring{L"All files"} + L'\0' + L"*.*" + L'\0';
    return patterns.empty() ? any : patterns + L'\0' + patterns + L'\0' + any;
}

/// The dialog gives one whole path, or a folder and then names, each ended by a null.
Files files_in(const wchar_t* answer) {
    const std::filesystem::path first = answer;
    Files files;
    for (const wchar_t* name = answer + first.native().size() + 1; *name != L'\0';
         name += std::wstring_view{name}.size() + 1) {
        files.push_back(first / name);
    }
    return files.empty() ? Files{first} : files;
}

} // namespace

std::optional<Files> ask_for_files(const editor::FileRequest& request, const Window& parent,
                                   const std::function<void()>& /*meanwhile*/) {
    const bool saving = request.purpose == editor::FileRequest::Purpose::save;
    const std::wstring title = widened(request.title);
    const std::wstring filters = filters_of(request);
    const std::wstring folder = std::filesystem::path{request.folder}.make_preferred();
    const std::wstring extension =
        request.extensions.empty() ? L"" : widened(request.extensions.front().substr(1));
    std::wstring answer = widened(request.suggested_name);
    answer.resize(std::size_t{1} << 16U);

    OPENFILENAMEW dialog{};
    dialog.lStructSize = sizeof dialog;
    dialog.hwndOwner = glfwGetWin32Window(parent.handle());
    dialog.lpstrTitle = title.c_str();
    dialog.lpstrFilter = filters.c_str();
    dialog.lpstrInitialDir = folder.c_str();
    dialog.lpstrDefExt = saving ? extension.c_str() : nullptr;
    dialog.lpstrFile = answer.data();
    dialog.nMaxFile = static_cast<DWORD>(answer.size() - 1);
    dialog.Flags = OFN_EXPLORER | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST |
                   (saving ? OFN_OVERWRITEPROMPT : OFN_FILEMUSTEXIST) |
                   (request.several ? OFN_ALLOWMULTISELECT : 0);
    if (saving ? GetSaveFileNameW(&dialog) : GetOpenFileNameW(&dialog)) {
        return request.several ? files_in(answer.c_str()) : Files{answer.c_str()};
    }
    return CommDlgExtendedError() == 0 ? std::optional{Files{}} : std::nullopt;
}

void report_failure(const std::string& message) {
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) {
        std::cerr << "rangelab: " << message << '\n';
    } else {
        MessageBoxW(nullptr, widened(message).c_str(), L"Rangelab", MB_ICONERROR);
    }
}

} // namespace rangelab::platform

#endif
