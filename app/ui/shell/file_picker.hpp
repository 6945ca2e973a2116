#pragma once

#include "editor/files/folder_browser.hpp"
#include "editor/session/editor.hpp"

namespace rangelab::ui {

/// Our own file dialog, for one request.
class FilePicker {
public:
    explicit FilePicker(const editor::FileRequest& request);

    /// False once it has closed.
    bool draw(editor::Editor& editor);
    const std::filesystem::path& folder() const { return browser_.folder(); }

private:
    void draw_folder_bar();
    void draw_places(float height);
    /// True if an entry was double-clicked.
    bool draw_listing(float height);
    bool draw_entry(std::size_t position);
    /// True on Enter.
    bool draw_name();
    /// False if that settles the request.
    bool accept(editor::Editor& editor);

    editor::FolderBrowser browser_;
    std::string typed_;
    bool names_folder_ = false; ///< Whether what is typed is for a new folder.
    bool focus_name_ = true;
};

} // namespace rangelab::ui
