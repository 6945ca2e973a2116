#pragma once

#include "editor/files/folder_browser.hpp"
#include "editor/session/editor.hpp"

namespace rangelab::ui {

/// Shows the editor's questions and its requests for a file.
class PromptDialogs {
public:
    void draw(editor::Editor& editor);

private:
    void draw_file_picker(editor::Editor& editor, bool& open);
    /// True if an entry was double-clicked.
    bool draw_listing();
    void accept(editor::Editor& editor, bool& open);

    std::optional<editor::FolderBrowser> browser_;
    std::filesystem::path last_folder_;
    std::string typed_;
    bool focus_name_ = false;
};

} // namespace rangelab::ui
