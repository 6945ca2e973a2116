#include "ui/kit/strips.hpp"

#include "ui/kit/widgets.hpp"

#include <algorithm>
#include <utility>

namespace rangelab::ui {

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

void fitted_strip(const char* name, render::Box& space, const RegionStyle& style,
                  const std::function<void()>& body) {
    float& height = context().fitted_heights[name];
    render::Box remaining = space;
    const render::Box strip =
        cut_strip(remaining, Rim::top, std::min(height, space.size().y * 0.6F));
    space = height > 0 ? remaining : space;
    const float used = region(name, strip, style, body);
    context().layout_moved |= std::exchange(height, used) != used;
}

bool resizing_handle(const std::string& name, render::Box box, ImGuiMouseCursor cursor) {
    ImGui::InvisibleButton("handle", {std::max(1.0F, box.size().x), std::max(1.0F, box.size().y)});
    mark(name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(cursor);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max),
                                                  packed(colors().accent));
    }
    return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
           ImGui::IsMousePosValid();
}

} // namespace rangelab::ui
