#include "ui/shell/layout.hpp"

#include "ui/kit/region.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/inspector.hpp"

namespace rangelab::ui {
namespace {

enum class Rim : std::uint8_t { top, bottom, left, right };

/// Takes a strip, and a line beside it, from one side of `space`.
render::Box cut_strip(render::Box& space, Rim rim, float thickness) {
    render::Box strip = space;
    switch (rim) {
    case Rim::top:
        strip.max.y = space.min.y + thickness;
        space.min.y = strip.max.y + 1;
        break;
    case Rim::bottom:
        strip.min.y = space.max.y - thickness;
        space.max.y = strip.min.y - 1;
        break;
    case Rim::left:
        strip.max.x = space.min.x + thickness;
        space.min.x = strip.max.x + 1;
        break;
    case Rim::right:
        strip.min.x = space.max.x - thickness;
        space.max.x = strip.min.x - 1;
        break;
    }
    return strip;
}

/// A strip at the top that is as high as its contents were in the last frame.
void fitted_strip(const char* name, render::Box& space, const RegionStyle& style,
                  const Draw& body) {
    float& height = context().fitted_heights[name];
    render::Box remaining = space;
    const render::Box strip =
        cut_strip(remaining, Rim::top, std::min(height, space.size().y * 0.6F));
    space = height > 0 ? remaining : space;
    const float used = region(name, strip, style, body);
    context().layout_moved |= std::exchange(height, used) != used;
}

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
        ImGui::InvisibleButton("handle", {px(4), std::max(1.0F, handle.size().y)});
        mark(name + " handle");
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
            ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(handle.min), to_imgui(handle.max),
                                                      packed(colors().accent));
        }
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
            ImGui::IsMousePosValid()) {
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
        if (section.visible && !section.visible()) {
            continue;
        }
        const Scope scope{section.title};
        bool& closed = shell.editor.settings()
                           .collapsed.try_emplace("section " + section.title, section.starts_closed)
                           .first->second;
        const ImVec2 start = ImGui::GetCursorPos();
        closed = ImGui::Selectable("##fold") ? !closed : closed;
        mark("section " + section.title);
        ImGui::SetCursorPos(start);
        heading(section.title);
        align_right(ImGui::GetFontSize());
        text(closed ? icon::chevron_right : icon::chevron_down, colors().faint.faded(0.6F));
        if (!closed) {
            section.draw();
        }
        ImGui::Separator();
    }
}

void draw_page_strip(Shell& shell) {
    bool first = true;
    bool showing = false;
    for (const Panel& page : shell.slots.pages) {
        if (page.visible && !page.visible()) {
            continue;
        }
        if (!std::exchange(first, false)) {
            continue_line(chip_width(page.title));
        }
        const Scope scope{"page"};
        if (chip(page.title, page.title == shell.editor.page())) {
            shell.editor.show_page(page.title);
        }
        mark("page " + page.title);
        showing = showing || page.title == shell.editor.page();
    }
    if (!showing) {
        shell.editor.show_page(shell.slots.pages.front().title);
    }
}

void draw_right_panel(Shell& shell, render::Box space) {
    const RegionStyle style{.fill = colors().panel, .padding = {10, 8}, .scrolls = true};
    const float inspector_height = std::min(px(156), std::round(space.size().y * 0.24F));
    region("inspector", cut_strip(space, Rim::bottom, inspector_height), style,
           [&] { draw_inspector(shell); });
    fitted_strip("mover", space, {.fill = style.fill, .padding = style.padding},
                 shell.slots.summary);
    fitted_strip("pages", space, {.fill = colors().bar, .padding = {6, 4}},
                 [&] { draw_page_strip(shell); });
    region(("page " + shell.editor.page()).c_str(), space, style, [&] {
        const std::vector<Panel>& pages = shell.slots.pages;
        if (const auto page = std::ranges::find(pages, shell.editor.page(), &Panel::title);
            page != pages.end()) {
            page->draw();
        }
    });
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
        draw_right_panel(shell, *right);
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
    const float line = ImGui::GetFrameHeight();
    region("menus", cut_strip(space, Rim::top, line),
           {.fill = colors().bar, .padding = {6, 0}, .has_menus = true},
           [&] { draw_menu_bar(editor); });
    fitted_strip("toolbar", space, {.fill = colors().bar, .padding = {6, 6}},
                 [&] { draw_toolbar(shell); });
    region("status", cut_strip(space, Rim::bottom, line),
           {.fill = colors().bar, .padding = {10, 4}}, [&] { draw_status_bar(editor); });
    if (editor.chrome == editor::Chrome::full) {
        draw_side_panels(shell, space);
    }
    fitted_strip("tabs", space, {.fill = colors().bar, .padding = {6, 3}},
                 [&] { draw_tab_strip(editor); });
    fitted_strip("overlays", space, {.fill = colors().panel, .padding = {6, 4}},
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
