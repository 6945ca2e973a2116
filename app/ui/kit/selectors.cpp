#include "ui/kit/selectors.hpp"

namespace rangelab::ui {
namespace {

/// An invisible button, and where to draw its looks.
struct Face {
    bool clicked = false;
    bool hovered = false;
    render::Box box{};
    ImDrawList* list = nullptr;

    void fill(render::Box part, render::Rgba color, float rounding) const {
        list->AddRectFilled(to_imgui(part.min), to_imgui(part.max), packed(color), rounding);
    }

    /// `x` is from the left of the box.
    void write(float x, std::string_view words, render::Rgba color) const {
        const ImVec2 at{std::round(box.min.x + x),
                        std::round(box.centre().y - ImGui::GetFontSize() / 2)};
        list->AddText(at, packed(color), std::string{words}.c_str());
    }

    render::Rgba ink(bool on) const { return on || hovered ? colors().text : colors().faint; }

    void underline(float room) const {
        fill({{box.min.x + px(4), box.max.y - px(2)}, {box.max.x + room - px(4), box.max.y}},
             colors().accent, px(1));
    }
};

Face blank_face(std::string_view name, float width) {
    const bool clicked = ImGui::InvisibleButton(literal(name).c_str(),
                                                {std::max(1.0F, width), ImGui::GetFrameHeight()});
    mark(name);
    return {clicked,
            ImGui::IsItemHovered(),
            {to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())},
            ImGui::GetWindowDrawList()};
}

} // namespace

float toggle_switch_width(std::string_view label) {
    return px(31) + text_width(label);
}

bool toggle_switch(std::string_view label, bool on) {
    const Face face = blank_face(label, toggle_switch_width(label));
    const float radius = px(7);
    const render::Point corner{face.box.min.x, std::round(face.box.centre().y) - radius};
    const render::Box track{corner, corner + render::Point{px(25), 2 * radius}};
    face.fill(track,
              on ? colors().accent
                 : mix(colors().raised, colors().faint, face.hovered ? 0.5F : 0.3F),
              radius);
    face.list->AddCircleFilled({on ? track.max.x - radius : track.min.x + radius, track.centre().y},
                               radius - px(2), packed(on ? render::white : colors().panel));
    face.write(px(31), label, face.ink(on));
    return face.clicked;
}

float tab_button_width(std::string_view label) {
    return text_width(label) + 2 * px(8);
}

bool tab_button(std::string_view label, bool current, float room) {
    const Face face = blank_face(label, tab_button_width(label));
    face.write(px(8), label, face.ink(current));
    if (current) {
        face.underline(room);
    }
    return face.clicked;
}

bool segment(std::string_view label, bool current, float width) {
    const Face face = blank_face(label, width);
    if (current || face.hovered) {
        face.fill(face.box.grown(-px(1)), current ? colors().accent : colors().raised, px(5));
    }
    face.write((width - text_width(label)) / 2, label, current ? render::white : face.ink(false));
    return face.clicked;
}

float drop_button_width(std::string_view label) {
    return px(13) + (label.empty() ? 0 : tab_button_width(label));
}

void drop_button(std::string_view name, std::string_view label, bool current,
                 const std::function<void()>& entries) {
    const Scope scope{name};
    const Face face = blank_face(name, drop_button_width(label));
    face.write(px(8), label, face.ink(current));
    const render::Point tip{face.box.max.x - px(label.empty() ? 7 : 11),
                            face.box.centre().y + px(3)};
    face.list->AddTriangleFilled({tip.x - px(4), tip.y - px(4)}, {tip.x + px(4), tip.y - px(4)},
                                 to_imgui(tip), packed(face.ink(false)));
    if (current) {
        face.underline(0);
    }
    if (face.clicked) {
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::IsPopupOpen("menu")) {
        return;
    }
    const bool near_right = face.box.min.x > ImGui::GetIO().DisplaySize.x * 0.6F;
    ImGui::SetNextWindowPos({near_right ? face.box.max.x : face.box.min.x, face.box.max.y + px(2)},
                            ImGuiCond_Always, {near_right ? 1.0F : 0.0F, 0});
    ImGui::SetNextWindowSizeConstraints(
        {0, 0}, {FLT_MAX, std::max(px(60), ImGui::GetIO().DisplaySize.y - face.box.max.y - px(8))});
    if (ImGui::BeginPopup("menu")) {
        entries();
        ImGui::EndPopup();
    }
}

bool fold_heading(std::string_view title, bool open, std::string_view aside,
                  std::optional<render::Rgba> aside_color) {
    const Scope scope{title};
    const ImVec2 start = ImGui::GetCursorPos();
    const bool clicked = ImGui::Selectable("##fold");
    mark("section " + std::string{title});
    ImGui::SetCursorPos(start);
    heading(title);
    const float chevron = ImGui::GetFontSize();
    if (!aside.empty()) {
        ImGui::SameLine(0, px(10));
        text(elided(aside, ImGui::GetContentRegionAvail().x - chevron - px(8)),
             aside_color.value_or(colors().faint));
    }
    align_right(chevron);
    text(open ? icon::chevron_down : icon::chevron_right, colors().faint.faded(0.6F));
    return clicked;
}

} // namespace rangelab::ui
