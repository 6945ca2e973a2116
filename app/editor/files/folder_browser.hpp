#pragma once

#include "editor/session/prompts.hpp"
#include "editor/session/shortcut.hpp"

#include <rangelab/os/places.hpp>

namespace rangelab::editor {

/// A name for saving gets the request's first extension if it has none of them.
std::filesystem::path with_extension(const FileRequest& request, std::filesystem::path file);

/// The file picker but for its widgets: one folder's listing, and what a typed name means.
class FolderBrowser {
public:
    struct Entry {
        std::string name; ///< UTF-8.
        bool is_folder = false;
        bool marked = false;
    };

    /// Starts in the working directory if the request's folder is empty or gone.
    explicit FolderBrowser(FileRequest request);

    const FileRequest& request() const { return request_; }
    const std::filesystem::path& folder() const { return folder_; }
    const std::vector<os::Place>& places() const { return places_; }
    /// Folders, then the files that were asked for, by name. Hidden ones are left out.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Why the latest step failed, or nothing.
    const std::string& problem() const { return problem_; }

    void enter(const std::filesystem::path& folder);
    /// Makes it in the current folder and enters it. False, with a `problem`, if that fails.
    bool create_folder(std::string_view name);

    /// A click on an entry. Where several files may be chosen, Ctrl adds or drops one and Shift
    /// reaches from the one clicked before.
    void mark(std::size_t position, Modifiers held);
    std::vector<std::filesystem::path> marked_files() const;

    /// Takes a name, a path that may start with "~/", or nothing for the marked files. A folder is
    /// entered; files are returned if they will do.
    std::vector<std::filesystem::path> resolve(std::string_view typed);

private:
    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::size_t anchor_ = 0; ///< The entry clicked last.
    std::vector<os::Place> places_ = os::places();
    std::string problem_;
};

} // namespace rangelab::editor
