#include "editor/session/text_search.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {
namespace {

/// A line without keys is a heading.
struct SheetLine {
    std::string label;
    std::string keys{};
};

std::vector<SheetLine> sheet_lines(const editor::ActionTable& actions) {
    std::vector<SheetLine> lines{{"Mouse"},
                                 {"Pan", "Space+drag"},
                                 {"Pan", "Middle drag"},
                                 {"Zoom at the pointer", "Wheel"},
                                 {"Pick a terrain", "Right click"}};
    for (const editor::ShortcutGroup& group : shortcut_groups(actions)) {
        lines.push_back({group.title});
        for (const editor::Action* action : group.actions) {
            lines.push_back({action->label, with_key_names(action->shortcut_text())});
        }
    }
    return lines;
}

void draw_sheet_line(const SheetLine& line, float width) {
    if (line.keys.empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, packed(colors().accent));
        heading(line.label);
        ImGui::PopStyleColor();
        return;
    }
    const float start = ImGui::GetCursorPosX();
    const float keys_width = ImGui::CalcTextSize(line.keys.c_str()).x;
    text(elided(line.label, width - keys_width - px(8)), colors().faint);
    tooltip(line.label);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + width - keys_width);
    text(line.keys);
}

void draw_sheet_columns(const std::vector<SheetLine>& lines) {
    const float gap = px(26);
    const float room = ImGui::GetContentRegionAvail().x + gap - px(8);
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room / px(270)));
    const std::size_t per_column = lines.size() / columns + 1;
    auto line = lines.begin();
    for (std::size_t column = 1; line != lines.end(); ++column) {
        auto end = lines.begin() +
                   static_cast<std::ptrdiff_t>(std::min(column * per_column, lines.size()));
        end -= (end - 1)->keys.empty() ? 1 : 0; // A heading stays with what it heads.
        ImGui::BeginGroup();
        for (; line != end; ++line) {
            draw_sheet_line(*line, room / static_cast<float>(columns) - gap);
        }
        ImGui::EndGroup();
        if (line != lines.end()) {
            ImGui::SameLine(0, gap);
        }
    }
}

} // namespace

void install_shortcut_sheet(Shell& shell) {
    Editor& editor = shell.editor;
    const auto open = std::make_shared<bool>(false);
    editor.actions().add({.id = "help.shortcuts",
                          .label = "Keyboard shortcuts",
                          .menu = "Help",
                          .order = 110,
                          .icon = icon::keyboard,
                          .shortcuts = {editor::shortcut("F1")},
                          .run = [open] { *open = true; }});
    shell.slots.windows.emplace_back([&editor, open] {
        dialog("Keyboard shortcuts", *open, 1180, [&] {
            draw_sheet_columns(sheet_lines(editor.actions()));
            *open = !dialog_buttons(std::array{std::string{"Close"}});
        });
    });
}

} // namespace rangelab::ui
