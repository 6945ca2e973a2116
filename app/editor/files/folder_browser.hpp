#pragma once

#include "editor/session/prompts.hpp"

#include <optional>

namespace rangelab::editor {

/// The file picker but for its widgets: one folder's listing, and what a typed name means.
class FolderBrowser {
public:
    struct Entry {
        std::string name; ///< UTF-8.
        bool is_folder = false;
    };

    /// Starts in the working directory if `folder` is empty or gone.
    FolderBrowser(FileRequest request, const std::filesystem::path& folder);

    const FileRequest& request() const { return request_; }
    const std::filesystem::path& folder() const { return folder_; }
    /// Folders, then the files that were asked for, by name. Hidden ones are left out.
    const std::vector<Entry>& entries() const { return entries_; }
    /// Why the latest step failed, or nothing.
    const std::string& problem() const { return problem_; }

    void enter(const std::filesystem::path& folder);
    /// Takes a name or a path, which may start with "~/". A folder is entered; a file is returned
    /// if it will do.
    std::optional<std::filesystem::path> resolve(std::string_view typed);

private:
    bool is_wanted(const std::filesystem::path& file) const;

    FileRequest request_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
};

} // namespace rangelab::editor
