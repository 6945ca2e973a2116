#include "editor/files/folder_browser.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {

FolderBrowser::FolderBrowser(FileRequest request, const std::filesystem::path& folder)
    : request_{std::move(request)} {
    std::error_code error;
    enter(std::filesystem::is_directory(folder, error) ? folder
                                                       : std::filesystem::current_path(error));
}

bool FolderBrowser::is_wanted(const std::filesystem::path& file) const {
    return request_.extensions.empty() ||
           std::ranges::count(request_.extensions,
                              base::lower_case(os::to_utf8(file.extension()))) > 0;
}

void FolderBrowser::enter(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<Entry> entries;
    std::filesystem::directory_iterator item{folder, error};
    for (; !error && item != std::filesystem::directory_iterator{}; item.increment(error)) {
        std::error_code unreadable;
        Entry entry{os::to_utf8(item->path().filename()), item->is_directory(unreadable)};
        if (!entry.name.starts_with('.') && (entry.is_folder || is_wanted(item->path()))) {
            entries.push_back(std::move(entry));
        }
    }
    if (error) {
        problem_ = os::to_utf8(folder) + ": " + error.message();
        return;
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair{!entry.is_folder, base::lower_case(entry.name)};
    });
    entries_ = std::move(entries);
    folder_ = std::filesystem::weakly_canonical(folder, error);
    problem_.clear();
}

std::optional<std::filesystem::path> FolderBrowser::resolve(std::string_view typed) {
    std::filesystem::path path = typed.starts_with("~/")
                                     ? os::home_folder() / os::path_from_utf8(typed.substr(2))
                                     : folder_ / os::path_from_utf8(typed);
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        enter(path);
        return std::nullopt;
    }
    const bool saving = request_.purpose == FileRequest::Purpose::save;
    if (!std::filesystem::exists(saving ? path.parent_path() : path, error)) {
        problem_ = saving ? "There is no folder " + os::to_utf8(path.parent_path())
                          : "There is no file " + os::to_utf8(path);
        return std::nullopt;
    }
    if (saving && !is_wanted(path)) {
        path += request_.extensions.front();
    }
    return path;
}

} // namespace rangelab::editor
