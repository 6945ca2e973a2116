#include "ui/shell/file_picker.hpp"

#include "editor/files/file_commands.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/region.hpp"

#include <rangelab/base/text.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::ui {

FilePicker::FilePicker(const editor::FileRequest& request)
    : browser_{request}, typed_{request.suggested_name} {}

bool FilePicker::draw(editor::Editor& editor) {
    bool open = true;
    dialog(browser_.request().title, open, 700, [&] {
        draw_folder_bar();
        const float height = std::min(px(320), ImGui::GetIO().DisplaySize.y * 0.45F);
        draw_places(height);
        ImGui::SameLine();
        bool accepted = draw_listing(height);
        accepted = draw_name() || accepted;
        if (!browser_.problem().empty()) {
            paragraph(browser_.problem(), colors().problem);
        }
        const bool saving = browser_.request().purpose == editor::FileRequest::Purpose::save;
        const std::string verb = saving ? "Save" : "Open";
        const auto chosen =
            dialog_buttons(std::array<std::string, 2>{names_folder_ ? "Create" : verb, "Cancel"});
        open = chosen != 1U && (!(accepted || chosen == 0U) || accept(editor));
    });
    return open;
}

void FilePicker::draw_folder_bar() {
    if (icon_button(icon::up, "Up one folder")) {
        browser_.enter(browser_.folder().parent_path());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::plus, "New folder", names_folder_)) {
        names_folder_ = !names_folder_;
        typed_ = names_folder_ ? "" : browser_.request().suggested_name;
        focus_name_ = true;
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (const auto folder = text_field("Folder", os::to_utf8(browser_.folder()))) {
        browser_.enter(os::path_from_utf8(*folder));
    }
}

void FilePicker::draw_places(float height) {
    if (ImGui::BeginChild("places", {px(130), height})) {
        ImGui::Spacing();
        for (const os::Place& place : browser_.places()) {
            const Scope scope{os::to_utf8(place.folder)};
            if (selectable(place.name, place.folder == browser_.folder())) {
                browser_.enter(place.folder);
            }
            tooltip(os::to_utf8(place.folder));
        }
    }
    ImGui::EndChild();
}

bool FilePicker::draw_listing(float height) {
    bool double_clicked = false;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(colors().field));
    scrolling("entries", height, [&] {
        ImGui::Spacing();
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(browser_.entries().size()));
        while (clipper.Step()) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                double_clicked = draw_entry(static_cast<std::size_t>(line)) || double_clicked;
            }
        }
    });
    ImGui::PopStyleColor();
    return double_clicked;
}

bool FilePicker::draw_entry(std::size_t position) {
    const editor::FolderBrowser::Entry& entry = browser_.entries()[position];
    ImGui::SetCursorPosX(px(8));
    text(entry.is_folder ? icon::folder : icon::file,
         entry.is_folder ? colors().accent : colors().faint);
    ImGui::SameLine();
    if (selectable(entry.name, entry.marked || entry.name == typed_)) {
        browser_.mark(position, context().modifiers);
        const std::vector<std::filesystem::path> marked = browser_.marked_files();
        typed_ = entry.is_folder ? entry.name : "";
        typed_ = marked.size() == 1 ? os::to_utf8(marked.front().filename()) : typed_;
        names_folder_ = false;
    }
    return ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) &&
           entry.name == typed_;
}

bool FilePicker::draw_name() {
    std::string hint = names_folder_ ? "The new folder's name" : "A name, or a whole path";
    if (const std::size_t count = browser_.marked_files().size(); count > 1 && !names_folder_) {
        hint = base::counted(count, "file");
    }
    row("Name", 56);
    if (focus_name_) {
        focus_next_field();
    }
    const bool entered = live_text_field("File name", typed_, hint);
    focus_name_ = focus_name_ && !ImGui::IsItemActive();
    return entered;
}

bool FilePicker::accept(editor::Editor& editor) {
    std::vector<std::filesystem::path> files;
    if (names_folder_) {
        names_folder_ = !browser_.create_folder(typed_);
    } else {
        files = browser_.resolve(typed_);
    }
    for (const std::filesystem::path& file : files) {
        deliver_file(editor, browser_.request(), file);
    }
    typed_ = browser_.problem().empty() ? browser_.request().suggested_name : typed_;
    focus_name_ = true;
    return files.empty();
}

} // namespace rangelab::ui
