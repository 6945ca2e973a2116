#include "ui/kit/region.hpp"

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

float region(const char* name, render::Box box, const RegionStyle& style,
             const std::function<void()>& body) {
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                             ImGuiWindowFlags_NoFocusOnAppearing;
    flags |= style.scrolls ? 0 : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    flags |= style.has_menus ? ImGuiWindowFlags_MenuBar : 0;
    ImGui::SetNextWindowPos(to_imgui(box.min));
    ImGui::SetNextWindowSize({std::max(1.0F, box.size().x), std::max(1.0F, box.size().y)});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(style.fill));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(style.padding.x), px(style.padding.y)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr, flags);
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
    const float top = ImGui::GetCursorPosY();
    body();
    const float used = ImGui::GetCursorPosY() - top;
    ImGui::End();
    return used > 0 ? used - ImGui::GetStyle().ItemSpacing.y + 2 * px(style.padding.y) : 0;
}

void scrolling(std::string_view name, float height, const std::function<void()>& body) {
    if (ImGui::BeginChild(literal(name).c_str(), {0, height})) {
        body();
    }
    ImGui::EndChild();
}

} // namespace rangelab::ui
