#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {

bool wrapped_choice(std::string_view glyph, render::Rgba color, std::string_view label,
                    bool selected) {
    const float indent = px(22);
    const ImVec2 start = ImGui::GetCursorPos();
    const float width = std::max(px(20), ImGui::GetContentRegionAvail().x - indent);
    const float height =
        ImGui::CalcTextSize(label.data(), label.data() + label.size(), false, width).y;
    const Scope scope{label};
    const bool clicked = ImGui::Selectable("##choice", selected, 0, {0, height});
    ImGui::SetCursorPos(start);
    text(glyph, color);
    ImGui::SetCursorPos({start.x + indent, start.y});
    paragraph(label);
    return clicked;
}

bool banner_close_button(std::string_view name) {
    align_right(ImGui::GetFrameHeight());
    return icon_button(icon::close, name);
}

} // namespace rangelab::ui
