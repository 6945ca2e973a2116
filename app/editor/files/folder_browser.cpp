#include "editor/files/folder_browser.hpp"

#include <rangelab/base/error.hpp>
#include <rangelab/base/text.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>

namespace rangelab::editor {
namespace {

bool has_wanted_extension(const FileRequest& request, const std::filesystem::path& file) {
    const std::string extension = base::lower_case(os::to_utf8(file.extension()));
    return request.extensions.empty() || std::ranges::count(request.extensions, extension) > 0;
}

} // namespace

std::filesystem::path with_extension(const FileRequest& request, std::filesystem::path file) {
    if (request.purpose == FileRequest::Purpose::save && !has_wanted_extension(request, file)) {
        file += request.extensions.front();
    }
    return file;
}

FolderBrowser::FolderBrowser(FileRequest request) : request_{std::move(request)} {
    std::error_code error;
    enter(std::filesystem::is_directory(request_.folder, error)
              ? request_.folder
              : std::filesystem::current_path(error));
}

void FolderBrowser::enter(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<Entry> entries;
    std::filesystem::directory_iterator item{folder, error};
    for (; !error && item != std::filesystem::directory_iterator{}; item.increment(error)) {
        std::error_code unreadable;
        Entry entry{os::to_utf8(item->path().filename()), item->is_directory(unreadable)};
        if (!entry.name.starts_with('.') &&
            (entry.is_folder || has_wanted_extension(request_, item->path()))) {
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
    anchor_ = 0;
    folder_ = std::filesystem::weakly_canonical(folder, error);
    problem_.clear();
}

bool FolderBrowser::create_folder(std::string_view name) {
    if (base::trimmed(name).empty()) {
        problem_ = "Type a name for the folder.";
        return false;
    }
    const std::filesystem::path folder = folder_ / os::path_from_utf8(base::trimmed(name));
    try {
        os::create_folders(folder);
    } catch (const Error& error) {
        problem_ = error.what();
        return false;
    }
    enter(folder);
    return true;
}

void FolderBrowser::mark(std::size_t position, Modifiers held) {
    held = request_.several && !entries_[position].is_folder ? held : Modifiers{};
    anchor_ = held.shift ? anchor_ : position;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        const bool reached =
            index >= std::min(anchor_, position) && index <= std::max(anchor_, position);
        const bool kept = held.ctrl && entry.marked;
        entry.marked = !entry.is_folder && (held.shift ? kept || reached : kept != reached);
    }
}

std::vector<std::filesystem::path> FolderBrowser::marked_files() const {
    std::vector<std::filesystem::path> files;
    for (const Entry& entry : entries_) {
        if (entry.marked) {
            files.push_back(folder_ / os::path_from_utf8(entry.name));
        }
    }
    return files;
}

std::vector<std::filesystem::path> FolderBrowser::resolve(std::string_view typed) {
    if (std::vector<std::filesystem::path> files = marked_files();
        typed.empty() && files.size() > 1) {
        return files;
    }
    const std::filesystem::path path = typed.starts_with("~/")
                                           ? os::home_folder() / os::path_from_utf8(typed.substr(2))
                                           : folder_ / os::path_from_utf8(typed);
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        enter(path);
        return {};
    }
    const bool saving = request_.purpose == FileRequest::Purpose::save;
    if (!std::filesystem::exists(saving ? path.parent_path() : path, error)) {
        problem_ = saving ? "There is no folder " + os::to_utf8(path.parent_path())
                          : "There is no file " + os::to_utf8(path);
        return {};
    }
    return {with_extension(request_, path)};
}

} // namespace rangelab::editor
