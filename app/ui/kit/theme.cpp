#include "ui/kit/theme.hpp"

#include "ui/kit/imgui_compat.hpp"

namespace rangelab::ui {
namespace {

using render::rgb;

constexpr Colors dark_colors{.bar = rgb(0x171a21),
                             .panel = rgb(0x1e222b),
                             .field = rgb(0x14171d),
                             .raised = rgb(0x2d3340),
                             .line = rgb(0x303643),
                             .text = rgb(0xe3e7ef),
                             .faint = rgb(0x949db0),
                             .accent = rgb(0x4a8dff),
                             .good = rgb(0x3ecfa5),
                             .problem = rgb(0xff8566)};
constexpr Colors light_colors{.bar = rgb(0xe9ecf1),
                              .panel = rgb(0xf6f7f9),
                              .field = rgb(0xffffff),
                              .raised = rgb(0xdfe3ea),
                              .line = rgb(0xcdd3dd),
                              .text = rgb(0x1c2230),
                              .faint = rgb(0x5f697d),
                              .accent = rgb(0x2168e0),
                              .good = rgb(0x0b8563),
                              .problem = rgb(0xc43d18)};

void set_style_sizes(ImGuiStyle& style) {
    style.WindowPadding = {px(10), px(8)};
    style.FramePadding = {px(7), px(4)};
    style.CellPadding = {px(5), px(2)};
    style.ItemSpacing = {px(6), px(5)};
    style.ItemInnerSpacing = {px(6), px(4)};
    style.IndentSpacing = px(14);
    style.ScrollbarSize = px(11);
    style.GrabMinSize = px(12);
    style.WindowRounding = style.PopupRounding = px(7);
    style.FrameRounding = style.GrabRounding = style.TabRounding = style.ChildRounding = px(4);
    style.ScrollbarRounding = px(6);
    style.WindowBorderSize = style.PopupBorderSize = 1;
    style.FrameBorderSize = 1;
    style.WindowMinSize = {1, 1};
    style.WindowTitleAlign = {0.5F, 0.5F};
    style.DisabledAlpha = 0.45F;
}

void set_style_colors(ImGuiStyle& style, const Colors& own) {
    const auto set = [&](render::Rgba color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(color));
        }
    };
    set(own.text, {ImGuiCol_Text});
    set(own.faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(own.panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
    set(mix(own.panel, own.raised, 0.25F), {ImGuiCol_PopupBg});
    set({}, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_Tab,
             ImGuiCol_TableRowBg, ImGuiCol_ResizeGrip});
    set(own.bar,
        {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed});
    set(own.line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight,
                   ImGuiCol_TableBorderStrong});
    set(own.field, {ImGuiCol_FrameBg});
    set(mix(own.field, own.accent, 0.14F), {ImGuiCol_FrameBgHovered});
    set(mix(own.field, own.accent, 0.24F), {ImGuiCol_FrameBgActive});
    set(own.raised, {ImGuiCol_Button});
    set(mix(own.raised, own.text, 0.15F), {ImGuiCol_ScrollbarGrab});
    set(mix(own.raised, own.accent, 0.3F),
        {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TabHovered});
    set(mix(own.raised, own.accent, 0.55F), {ImGuiCol_ButtonActive});
    set(own.accent.faded(0.3F), {ImGuiCol_Header, ImGuiCol_TextSelectedBg});
    set(own.accent.faded(0.2F), {ImGuiCol_HeaderHovered});
    set(own.accent.faded(0.4F), {ImGuiCol_HeaderActive});
    set(own.accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram,
         ImGuiCol_PlotLines, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive});
    set(own.text.faded(0.03F), {ImGuiCol_TableRowBgAlt});
    set(render::black.faded(0.4F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void apply_look(render::Look look) {
    Context& own = context();
    const bool rescaled = own.fonts.empty() || look.scale != own.look.scale;
    if (!rescaled && look == own.look) {
        return;
    }
    own.look = look;
    own.colors = look.theme == render::Theme::dark ? dark_colors : light_colors;
    set_style_sizes(ImGui::GetStyle());
    set_style_colors(ImGui::GetStyle(), own.colors);
    if (rescaled) {
        load_fonts();
    }
}

} // namespace rangelab::ui
