#include "editor/files/file_commands.hpp"
#include "ui/kit/selectors.hpp"
#include "ui/shell/bars.hpp"

#include <rangelab/os/paths.hpp>

namespace rangelab::ui {
namespace {

std::string unsaved_dot(const editor::Tab& tab) {
    return tab.has_unsaved_work() ? " \u2022" : "";
}

/// `width` includes its closing button.
void draw_map_tab(Editor& editor, const editor::Tab& tab, float width) {
    const Scope scope{static_cast<std::size_t>(tab.id())};
    const float closer = ImGui::GetFrameHeight();
    const std::string dot = unsaved_dot(tab);
    const std::string label = elided(tab.title(), width - closer - tab_button_width(dot)) + dot;
    if (tab_button(label, &tab == &editor.tab(), closer)) {
        editor.switch_to(tab.id());
    }
    mark("tab " + tab.title());
    const bool middle_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Middle);
    tooltip(tab.title(),
            tab.file ? os::to_utf8(tab.file->path()) : "Not saved as a Rangelab map yet");
    ImGui::SameLine(0, 0);
    if (icon_button("\u00d7", "Close " + tab.title()) || middle_clicked) {
        close_tab(editor, tab.id());
    }
    ImGui::SameLine(0, 0);
}

void draw_open_map_entries(Editor& editor) {
    for (const auto& tab : editor.tabs()) {
        const Scope scope{static_cast<std::size_t>(tab->id())};
        if (menu_item(elided(tab->title(), px(320)) + unsaved_dot(*tab), {},
                      tab.get() == &editor.tab())) {
            editor.switch_to(tab->id());
        }
    }
}

} // namespace

void draw_map_tabs(Editor& editor) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(20));
    std::vector<editor::TabId> ids; // Closing one changes the editor's list.
    for (const auto& tab : editor.tabs()) {
        ids.push_back(tab->id());
    }
    const float room = ImGui::GetContentRegionAvail().x - drop_button_width("All 99");
    const std::size_t shown =
        std::min(ids.size(), static_cast<std::size_t>(std::max(1.0F, room / px(130))));
    const auto current =
        static_cast<std::size_t>(std::ranges::find(ids, editor.tab().id()) - ids.begin());
    // They turn a page at a time, so that a click does not move them.
    const std::size_t first = std::min(current / shown * shown, ids.size() - shown);
    for (const editor::TabId id : std::span{ids}.subspan(first, shown)) {
        if (const editor::Tab* tab = editor.find_tab(id)) {
            draw_map_tab(editor, *tab, std::min(px(260), room / static_cast<float>(shown)));
        }
    }
    if (shown < ids.size()) {
        drop_button("All open maps", "All " + std::to_string(ids.size()), false,
                    [&] { draw_open_map_entries(editor); });
    }
}

} // namespace rangelab::ui
