#include "ui/shell/prompt_dialogs.hpp"

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {
namespace {

void draw_question(editor::Editor& editor) {
    const editor::Question* question = editor.question();
    if (question == nullptr) {
        return;
    }
    std::vector<std::string> labels(question->answers.size());
    std::ranges::transform(question->answers, labels.begin(), &editor::Answer::label);
    bool open = true;
    std::optional<std::size_t> chosen;
    dialog(question->title, open, 480, [&] {
        paragraph(question->text);
        chosen = dialog_buttons(labels);
        open = !chosen;
    });
    if (!open) {
        editor.answer(chosen.value_or(labels.size() - 1));
    }
}

std::filesystem::path folder_to_start_in(editor::Editor& editor,
                                         const std::filesystem::path& last) {
    const editor::Tab& tab = editor.tab();
    const std::vector<std::filesystem::path>& recent = editor.settings().recent_files;
    if (const std::filesystem::path& file = tab.file ? tab.file->path() : tab.opened_from;
        !file.empty()) {
        return file.parent_path();
    }
    return last.empty() && !recent.empty() ? recent.front().parent_path() : last;
}

} // namespace

void PromptDialogs::draw(editor::Editor& editor) {
    draw_question(editor);
    if (std::optional<editor::FileRequest> request = editor.take_file_request()) {
        if (request->folder.empty()) {
            request->folder = folder_to_start_in(editor, last_folder_);
        }
        if (const auto& system_dialog = editor.host().choose_file;
            !system_dialog || !system_dialog(*request)) {
            picker_.emplace(*request);
        }
    }
    if (picker_ && !picker_->draw(editor)) {
        last_folder_ = picker_->folder();
        picker_.reset();
    }
}

} // namespace rangelab::ui
