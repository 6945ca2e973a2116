#pragma once

#include "ui/shell/file_picker.hpp"

namespace rangelab::ui {

/// Shows the editor's questions and its requests for a file.
class PromptDialogs {
public:
    void draw(editor::Editor& editor);

private:
    std::optional<FilePicker> picker_;
    std::filesystem::path last_folder_;
};

} // namespace rangelab::ui
