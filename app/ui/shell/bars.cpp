#include "ui/shell/bars.hpp"

#include "editor/files/file_commands.hpp"
#include "ui/kit/fields.hpp"

#include <rangelab/edits/plain_words.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/format.h>

#include <set>

namespace rangelab::ui {
namespace {

using editor::Action;

bool begin_named_menu(std::string_view title) {
    // While a menu is open the last item is its window, so the landmark is taken only when closed.
    const bool open = ImGui::BeginMenu(literal(title).c_str());
    if (!open) {
        mark(title);
    }
    return open;
}

void draw_menu_action(Editor& editor, const Action& action) {
    const Scope scope{action.id};
    const bool clicked = menu_item(action.label, with_key_names(action.shortcut_text()),
                                   action.is_checked(), action.is_enabled());
    tooltip(with_key_names(action.help));
    if (clicked) {
        editor.run(action);
    }
}

void draw_recent_files(Editor& editor) {
    if (editor.settings().recent_files.empty() || !begin_named_menu("Open recent")) {
        return;
    }
    for (const std::filesystem::path& file : std::vector{editor.settings().recent_files}) {
        const Scope scope{os::to_utf8(file)};
        if (menu_item(os::to_utf8(file.filename()),
                      literal(elided(os::to_utf8(file.parent_path()), px(320))))) {
            editor.attempt([&] { open_file(editor, file); });
        }
    }
    ImGui::EndMenu();
}

void draw_menu_contents(Editor& editor, const std::vector<const Action*>& actions) {
    std::set<std::string_view> submenus;
    std::int32_t group = actions.front()->order / 100;
    for (const Action* action : actions) {
        const std::size_t slash = action->menu.find('/');
        if (slash != std::string::npos && !submenus.insert(action->menu).second) {
            continue;
        }
        if (std::exchange(group, action->order / 100) != action->order / 100) {
            ImGui::Separator();
        }
        if (slash == std::string::npos) {
            draw_menu_action(editor, *action);
        } else if (begin_named_menu(action->menu.substr(slash + 1))) {
            for (const Action* member : actions) {
                if (member->menu == action->menu) {
                    draw_menu_action(editor, *member);
                }
            }
            ImGui::EndMenu();
        }
        if (action->id == "file.open") {
            draw_recent_files(editor);
        }
    }
}

void toolbar_divider() {
    continue_line(px(60), 0);
    const float height = ImGui::GetFrameHeight();
    drawing({px(11), height}, [&](render::DrawList& list) {
        list.rectangle({{px(5), px(3)}, {px(5) + 1, height - px(3)}}, colors().line);
    });
}

void toolbar_icon(Editor& editor, std::string_view id) {
    continue_line(action_icon_width(), 1);
    action_icon(editor, id);
}

void draw_tab(Editor& editor, const editor::Tab& tab) {
    const Scope scope{static_cast<std::size_t>(tab.id())};
    const std::string label =
        elided(tab.title(), px(180)) + (tab.has_unsaved_work() ? " \u2022" : "");
    continue_line(chip_width(label) + ImGui::GetFrameHeight(), 4);
    if (chip(label, &tab == &editor.tab())) {
        editor.switch_to(tab.id());
    }
    mark("tab " + tab.title());
    const bool middle_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Middle);
    tooltip(tab.file ? os::to_utf8(tab.file->path()) : "Not saved as a Rangelab map yet");
    ImGui::SameLine(0, 0);
    if (icon_button("\u00d7", "Close " + tab.title()) || middle_clicked) {
        close_tab(editor, tab.id());
    }
}

std::string range_summary(const Editor& editor) {
    const auto& range = editor.picture().readings.range;
    if (const std::optional<double> progress = editor.live_readings().progress()) {
        return *progress > 0 ? fmt::format("Working\u2026 {:.0f}%", *progress * 100)
                             : "Working\u2026";
    }
    if (!range) {
        return {};
    }
    return fmt::format(
        "{} reached, {} to stop on  \u00b7  {:.2f} ms", range->field.size(), range->stops,
        editor.live_readings().job_for(render::range_piece).last_time().count() * 1000);
}

} // namespace

void draw_menu_bar(Editor& editor) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(7)});
    for (const char* title : {"File", "Edit", "Map", "Tools", "View", "Analyse", "Show", "Help"}) {
        const std::vector<const Action*> actions = editor.actions().in_menu(title);
        if (!actions.empty() && begin_named_menu(title)) {
            draw_menu_contents(editor, actions);
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

void draw_toolbar(Shell& shell) {
    Editor& editor = shell.editor;
    action_icon(editor, "file.new");
    for (const char* id : {"file.open", "file.save", "edit.undo", "edit.redo"}) {
        toolbar_icon(editor, id);
    }
    std::int32_t group = 0;
    for (const Action* action : editor.actions().in_menu("Tools")) {
        if (action->icon.empty() || action->menu != "Tools") {
            continue;
        }
        if (std::exchange(group, action->order / 100) != action->order / 100) {
            toolbar_divider();
        }
        toolbar_icon(editor, action->id);
    }
    std::vector<Draw> extras = shell.slots.toolbar;
    if (const auto options = shell.slots.tool_options.find(editor.tool().info().id);
        options != shell.slots.tool_options.end()) {
        extras.push_back(options->second);
    }
    for (const Draw& extra : extras) {
        toolbar_divider();
        continue_line(px(150));
        ImGui::BeginGroup();
        extra();
        ImGui::EndGroup();
    }
}

void draw_tab_strip(Editor& editor) {
    std::vector<editor::TabId> ids;
    for (const auto& tab : editor.tabs()) {
        ids.push_back(tab->id());
    }
    ImGui::Dummy({0, 0});
    for (const editor::TabId id : ids) {
        if (const editor::Tab* tab = editor.find_tab(id)) {
            draw_tab(editor, *tab);
        }
    }
}

void draw_overlay_switches(Editor& editor) {
    const float line_end = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    std::vector<const Action*> left_over;
    for (const render::OverlayInfo& info : render::overlay_table()) {
        const Action& action = editor.actions()[fmt::format("overlay.{}", info.id)];
        if (!left_over.empty() ||
            ImGui::GetCursorScreenPos().x + chip_width(info.label) + chip_width("More") >
                line_end) {
            left_over.push_back(&action);
            continue;
        }
        if (chip(info.label, action.is_checked())) {
            editor.run(action);
        }
        mark(action.id);
        tooltip(action.help, with_key_names(action.shortcut_text()));
        ImGui::SameLine(0, px(1));
    }
    if (left_over.empty()) {
        ImGui::NewLine();
    } else if (chip("More", std::ranges::any_of(left_over, &Action::is_checked))) {
        ImGui::OpenPopup("more");
    }
    if (ImGui::BeginPopup("more")) {
        for (const Action* action : left_over) {
            draw_menu_action(editor, *action);
        }
        ImGui::EndPopup();
    }
}

void draw_status_bar(Editor& editor) {
    const editor::Tab& tab = editor.tab();
    const Board& board = editor.scenario().board;
    std::string figures = range_summary(editor);
    figures +=
        fmt::format("{}{}\u00d7{}  \u00b7  {}", figures.empty() ? "" : "  \u00b7  ",
                    board.bounds().width, board.bounds().height, edits::plain_name(board.grid));
    const float figures_width = ImGui::CalcTextSize(figures.c_str()).x;
    text(tab.hovered ? to_string(*tab.hovered) : "");
    ImGui::SameLine(px(96));
    text(elided(with_key_names(editor.tool().info().help),
                ImGui::GetContentRegionAvail().x - figures_width - px(24)),
         colors().faint);
    align_right(figures_width);
    text(figures, colors().faint);
}

} // namespace rangelab::ui
