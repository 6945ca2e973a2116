#include "ui/kit/selectors.hpp"
#include "ui/shell/bars.hpp"

namespace rangelab::ui {
namespace {

void toolbar_divider() {
    continue_line(px(60), 0);
    const float height = ImGui::GetFrameHeight();
    drawing({px(11), height}, [&](render::DrawList& list) {
        list.rectangle({{px(5), px(3)}, {px(5) + 1, height - px(3)}}, colors().line);
    });
}

void toolbar_icons(Editor& editor, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        continue_line(action_icon_width(), 1);
        action_icon(editor, id);
    }
}

/// Tools that share a place, which the one in use has, or else the first.
void toolbar_family(Editor& editor, std::string_view name,
                    std::initializer_list<std::string_view> ids) {
    const auto* const in_use = std::ranges::find_if(
        ids, [&](std::string_view id) { return editor.actions()[id].is_checked(); });
    toolbar_icons(editor, {in_use == ids.end() ? *ids.begin() : *in_use});
    ImGui::SameLine(0, 0);
    drop_button(name, {}, false, [&] {
        for (const std::string_view id : ids) {
            draw_menu_action(editor, editor.actions()[id]);
        }
    });
    tooltip(name);
}

void draw_tools(Editor& editor) {
    toolbar_icons(editor, {"tool.select", "tool.probe"});
    toolbar_divider();
    toolbar_icons(editor, {"tool.brush", "tool.fill"});
    toolbar_family(editor, "More ways to paint",
                   {"tool.rectangle", "tool.line", "tool.ellipse", "tool.scatter", "tool.replace",
                    "tool.pick"});
    toolbar_icons(editor, {"tool.erase"});
    toolbar_family(editor, "More ways to select",
                   {"tool.box_select", "tool.wand", "tool.same_terrain"});
    toolbar_divider();
    toolbar_icons(editor, {"tool.unit"});
    toolbar_family(editor, "More things to place",
                   {"tool.object", "tool.edge", "tool.link", "tool.height"});
}

float workspace_segment_width() {
    return px(92);
}

void draw_workspace_choice(Editor& editor) {
    const std::span<const editor::Workspace> workspaces = editor::workspace_table();
    const float width = workspace_segment_width() * static_cast<float>(workspaces.size());
    continue_line(width, 8);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner, {corner.x + width, corner.y + ImGui::GetFrameHeight()},
        packed(mix(colors().bar, colors().raised, 0.7F)), px(6));
    for (const editor::Workspace& workspace : workspaces) {
        const editor::Action& action =
            editor.actions()["workspace." + std::string{workspace.title}];
        if (&workspace != &workspaces.front()) {
            ImGui::SameLine(0, 0);
        }
        if (segment(workspace.title, action.is_checked(), workspace_segment_width())) {
            editor.run(action);
        }
        mark(action.id);
        tooltip(action.help, with_key_names(action.shortcut_text()));
    }
}

} // namespace

void draw_toolbar(Shell& shell) {
    Editor& editor = shell.editor;
    action_icon(editor, "file.open");
    toolbar_icons(editor, {"file.save", "edit.undo", "edit.redo"});
    toolbar_divider();
    draw_tools(editor);
    std::vector<Panel> extras = shell.slots.toolbar;
    if (const auto options = shell.slots.tool_options.find(editor.tool().info().id);
        options != shell.slots.tool_options.end()) {
        extras.insert(extras.begin(), {.draw = options->second});
    }
    for (const Panel& extra : extras) {
        if (extra.is_visible()) {
            toolbar_divider();
            continue_line(px(150));
            ImGui::BeginGroup();
            extra.draw();
            ImGui::EndGroup();
        }
    }
    draw_workspace_choice(editor);
}

} // namespace rangelab::ui
