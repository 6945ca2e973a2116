#include "editor/files/file_commands.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/bars.hpp"

#include <rangelab/os/paths.hpp>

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

} // namespace

void draw_menu_action(Editor& editor, const Action& action) {
    const Scope scope{action.id};
    const bool clicked = menu_item(action.label, with_key_names(action.shortcut_text()),
                                   action.is_checked(), action.is_enabled());
    mark(action.id);
    tooltip(with_key_names(action.help));
    if (clicked) {
        editor.run(action);
    }
}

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
    draw_map_tabs(editor);
    ImGui::EndMenuBar();
}

} // namespace rangelab::ui
