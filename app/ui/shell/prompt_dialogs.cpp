#include "ui/shell/prompt_dialogs.hpp"

#include "editor/files/file_commands.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/region.hpp"

#include <rangelab/os/paths.hpp>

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
            typed_ = request->suggested_name;
            browser_.emplace(*request, request->folder);
            focus_name_ = true;
        }
    }
    if (!browser_) {
        return;
    }
    bool open = true;
    dialog(browser_->request().title, open, 620, [&] { draw_file_picker(editor, open); });
    if (!open) {
        last_folder_ = browser_->folder();
        browser_.reset();
    }
}

void PromptDialogs::draw_file_picker(editor::Editor& editor, bool& open) {
    if (icon_button(icon::up, "Up one folder")) {
        browser_->enter(browser_->folder().parent_path());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::home, "Home folder")) {
        browser_->enter(os::home_folder());
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const auto folder = text_field("Folder", os::to_utf8(browser_->folder()))) {
        browser_->enter(os::path_from_utf8(*folder));
    }
    bool accepted = draw_listing();

    row("Name", 56);
    if (focus_name_) {
        ImGui::SetKeyboardFocusHere();
    }
    accepted = live_text_field("File name", typed_, "A name, or a whole path") || accepted;
    focus_name_ = focus_name_ && !ImGui::IsItemActive();
    if (!browser_->problem().empty()) {
        paragraph(browser_->problem(), colors().problem);
    }
    const bool saving = browser_->request().purpose == editor::FileRequest::Purpose::save;
    const auto chosen =
        dialog_buttons(std::array<std::string, 2>{saving ? "Save" : "Open", "Cancel"});
    open = chosen != 1U;
    if (accepted || chosen == 0U) {
        accept(editor, open);
    }
}

bool PromptDialogs::draw_listing() {
    bool double_clicked = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(colors().field));
    scrolling("entries", std::min(px(320), ImGui::GetIO().DisplaySize.y * 0.45F), [&] {
        const std::vector<editor::FolderBrowser::Entry>& entries = browser_->entries();
        ImGui::Spacing();
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries.size()));
        while (clipper.Step()) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                const editor::FolderBrowser::Entry& entry = entries[static_cast<std::size_t>(line)];
                ImGui::SetCursorPosX(px(8));
                text(entry.is_folder ? icon::folder : icon::file,
                     entry.is_folder ? colors().accent : colors().faint);
                ImGui::SameLine();
                typed_ = selectable(entry.name, entry.name == typed_) ? entry.name : typed_;
                double_clicked |= ImGui::IsItemHovered() &&
                                  ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
                                  entry.name == typed_;
            }
        }
    });
    ImGui::PopStyleColor();
    return double_clicked;
}

void PromptDialogs::accept(editor::Editor& editor, bool& open) {
    const editor::FileRequest request = browser_->request();
    const std::optional<std::filesystem::path> file = browser_->resolve(typed_);
    if (!file) {
        typed_ = browser_->problem().empty() ? request.suggested_name : typed_;
        focus_name_ = true;
        return;
    }
    open = false;
    deliver_file(editor, request, *file);
}

} // namespace rangelab::ui
