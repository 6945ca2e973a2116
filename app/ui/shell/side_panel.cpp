#include "ui/shell/side_panel.hpp"

#include "ui/kit/selectors.hpp"
#include "ui/kit/strips.hpp"

#include <ranges>

namespace rangelab::ui {
namespace {

RegionStyle page_style() {
    return {.fill = colors().panel, .padding = {10, 8}, .scrolls = true};
}

void draw_page_entries(Shell& shell, std::span<const std::string_view> titles) {
    for (const std::string_view title : titles) {
        const ImVec2 start = ImGui::GetCursorPos();
        const Scope scope{title};
        const std::string& help = shell.slots.pages.at(title).help;
        const float width = px(310);
        const float height =
            ImGui::GetTextLineHeight() + ImGui::CalcTextSize(help.c_str(), nullptr, false, width).y;
        if (ImGui::Selectable("##page", shell.editor.shows_page(title), 0, {width, height})) {
            shell.editor.show_page(title);
        }
        mark("page " + std::string{title});
        ImGui::SetCursorPos(start);
        heading(title);
        ImGui::SetCursorPosY(start.y + ImGui::GetTextLineHeight());
        ImGui::PushTextWrapPos(start.x + width);
        text(help, colors().faint);
        ImGui::PopTextWrapPos();
        ImGui::Spacing();
    }
}

void draw_page_strip(Shell& shell) {
    const editor::Workspace& workspace = shell.editor.side_panel().workspace();
    const std::string_view current = shell.editor.side_panel().page();
    std::vector<std::string_view> others;
    for (const std::string_view title : workspace.pages) {
        if (!others.empty() || tab_button_width(title) + drop_button_width("Crossings") >
                                   ImGui::GetContentRegionAvail().x) {
            others.push_back(title);
            continue;
        }
        if (tab_button(title, title == current)) {
            shell.editor.show_page(title);
        }
        mark("page " + std::string{title});
        if (title != current) { // It would cover the page.
            tooltip(shell.slots.pages.at(title).help);
        }
        ImGui::SameLine(0, 0);
    }
    others.insert(others.end(), workspace.more_pages.begin(), workspace.more_pages.end());
    if (others.empty()) {
        ImGui::NewLine();
        return;
    }
    const bool is_behind = std::ranges::count(others, current) > 0;
    drop_button("More pages", is_behind ? current : "More", is_behind,
                [&] { draw_page_entries(shell, others); });
}

/// The line above an open dock, whose `height` is before scaling.
void draw_dock_handle(const std::string& name, render::Box& space, float bottom, double& height) {
    const render::Box handle = cut_strip(space, Rim::bottom, px(4));
    region(name.c_str(), handle, {.fill = colors().bar}, [&] {
        if (resizing_handle(name, handle, ImGuiMouseCursor_ResizeNS)) {
            height = (bottom - ImGui::GetMousePos().y) / context().look.scale;
        }
    });
}

void draw_dock(Editor& editor, const Dock& dock, render::Box& space) {
    const std::string name{dock.title};
    const bool open = editor.side_panel().is_open(dock.title);
    const float scale = context().look.scale;
    const float heading_height = ImGui::GetTextLineHeight() + 2 * px(5);
    const float bottom = space.max.y - heading_height;
    const double usual = std::clamp(ImGui::GetIO().DisplaySize.y / scale * 0.2, 120.0, 260.0);
    auto& heights = editor.settings().panel_widths;
    double height = heights.contains(name) ? heights[name] : usual;
    if (open) {
        const float most = std::max(1.0F, space.size().y * 0.7F);
        const float wanted = std::max(px(48), px(static_cast<float>(height)));
        region(("dock " + name).c_str(), cut_strip(space, Rim::bottom, std::min(wanted, most)),
               page_style(), dock.draw);
    }
    region(("heading " + name).c_str(), cut_strip(space, Rim::bottom, heading_height),
           {.fill = colors().bar, .padding = {10, 5}}, [&] {
               const Gist gist = dock.gist();
               if (fold_heading(dock.title, open, gist.words, gist.color)) {
                   editor.side_panel().set_open(dock.title, !open);
               }
           });
    if (open) {
        space.max.y += 1; // The handle and the heading are one bar.
        const double before = height;
        draw_dock_handle(name + " handle", space, bottom, height);
        if (height != before) {
            heights[name] = std::max(0.0, height);
        }
    }
}

} // namespace

void add_page(Shell& shell, std::string_view title, Draw draw, editor::Action opener) {
    shell.slots.pages[title] = {opener.help, std::move(draw)};
    if (!opener.run) {
        opener.run = [&editor = shell.editor, title] { editor.show_page(title); };
    }
    shell.editor.actions().add(std::move(opener));
}

void draw_side_panel(Shell& shell, render::Box space) {
    fitted_strip("mover", space, {.fill = colors().panel, .padding = page_style().padding},
                 shell.slots.summary);
    fitted_strip("pages", space, {.fill = colors().bar, .padding = {4, 3}},
                 [&] { draw_page_strip(shell); });
    for (const Dock& dock : shell.slots.docks | std::views::reverse) {
        draw_dock(shell.editor, dock, space);
    }
    const std::string_view page = shell.editor.side_panel().page();
    region(("page " + std::string{page}).c_str(), space, page_style(),
           shell.slots.pages.at(page).draw);
}

} // namespace rangelab::ui
