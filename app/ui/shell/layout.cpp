#include "ui/shell/layout.hpp"

#include "ui/kit/selectors.hpp"
#include "ui/kit/strips.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/side_panel.hpp"

namespace rangelab::ui {
namespace {

/// Takes a side panel and its resizing handle from `space`. Dragging it far in folds it away.
std::optional<render::Box> cut_side_panel(editor::Settings& settings, const std::string& name,
                                          Rim rim, render::Box& space, double usual_width) {
    constexpr double narrowest = 170;
    const double scale = context().look.scale;
    const auto stored = settings.panel_widths.find(name);
    const double wanted =
        std::max(narrowest, stored == settings.panel_widths.end() ? usual_width : stored->second);
    const auto width =
        static_cast<float>(std::round(std::min(wanted * scale, space.size().x * 0.46)));
    const float outer = rim == Rim::left ? space.min.x : space.max.x;
    const bool folded = settings.collapsed[name];
    const std::optional<render::Box> panel =
        folded ? std::nullopt : std::optional{cut_strip(space, rim, width)};

    render::Box handle = space;
    if (rim == Rim::left) {
        handle.max.x = space.min.x += px(4);
    } else {
        handle.min.x = space.max.x -= px(4);
    }
    region((name + " handle").c_str(), handle, {.fill = colors().panel}, [&] {
        if (resizing_handle(name + " handle", handle, ImGuiMouseCursor_ResizeEW)) {
            const double dragged = std::abs(ImGui::GetMousePos().x - outer) / scale;
            settings.collapsed[name] = dragged < narrowest / 2;
            settings.panel_widths[name] = dragged < narrowest / 2 ? usual_width : dragged;
        } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            settings.collapsed[name] = !folded;
        }
    });
    return panel;
}

void draw_sections(Shell& shell) {
    for (const Panel& section : shell.slots.sections) {
        if (!section.is_visible()) {
            continue;
        }
        const Scope scope{section.title};
        bool& closed = shell.editor.settings()
                           .collapsed.try_emplace("section " + section.title, section.starts_closed)
                           .first->second;
        closed ^= fold_heading(section.title, !closed);
        if (!closed) {
            section.draw();
        }
        ImGui::Separator();
    }
}

void draw_side_panels(Shell& shell, render::Box& space) {
    editor::Settings& settings = shell.editor.settings();
    const bool roomy = space.size().x >= px(1500);
    if (const auto left = cut_side_panel(settings, "left", Rim::left, space, roomy ? 210 : 186)) {
        region("left", *left, {.fill = colors().panel, .padding = {10, 8}, .scrolls = true},
               [&] { draw_sections(shell); });
    }
    if (const auto right =
            cut_side_panel(settings, "right", Rim::right, space, roomy ? 400 : 352)) {
        draw_side_panel(shell, *right);
    }
}

} // namespace

render::Box draw_chrome(Shell& shell) {
    Editor& editor = shell.editor;
    render::Box space{{}, to_point(ImGui::GetIO().DisplaySize)};
    ImGui::GetBackgroundDrawList()->AddRectFilled({}, to_imgui(space.max), packed(colors().line));
    if (editor.chrome == editor::Chrome::none) {
        fitted_strip("presenter", space, {.fill = colors().panel, .padding = {28, 12}},
                     shell.slots.presenter);
        return space;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(7)}); // Room for the maps' tabs.
    region("menus", cut_strip(space, Rim::top, ImGui::GetFrameHeight()),
           {.fill = colors().bar, .padding = {6, 0}, .has_menus = true},
           [&] { draw_menu_bar(editor); });
    ImGui::PopStyleVar();
    fitted_strip("toolbar", space, {.fill = colors().bar, .padding = {6, 6}},
                 [&] { draw_toolbar(shell); });
    region("status", cut_strip(space, Rim::bottom, ImGui::GetFrameHeight()),
           {.fill = colors().bar, .padding = {10, 4}}, [&] { draw_status_bar(editor); });
    if (editor.chrome == editor::Chrome::full) {
        draw_side_panels(shell, space);
    }
    fitted_strip("overlays", space, {.fill = colors().panel, .padding = {12, 4}},
                 [&] { draw_overlay_switches(editor); });
    fitted_strip("banners", space,
                 {.fill = mix(colors().panel, colors().accent, 0.1F), .padding = {12, 5}}, [&] {
                     for (const Draw& banner : shell.slots.banners) {
                         banner();
                     }
                 });
    space.max = {std::max(space.max.x, space.min.x + 4), std::max(space.max.y, space.min.y + 4)};
    return space;
}

} // namespace rangelab::ui
