#include "ui/kit/imgui_compat.hpp"

#include <imgui_internal.h>

#include <array>
#include <bit>

namespace rangelab::ui {
namespace {

using editor::Key;

/// The keys that Dear ImGui's own widgets use. Not Tab, since it knows only some of our fields.
constexpr auto imgui_keys = std::to_array<std::pair<Key, ImGuiKey>>({
    {Key::left, ImGuiKey_LeftArrow},   {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},       {Key::down, ImGuiKey_DownArrow},
    {Key::page_up, ImGuiKey_PageUp},   {Key::page_down, ImGuiKey_PageDown},
    {Key::home, ImGuiKey_Home},        {Key::end, ImGuiKey_End},
    {Key::del, ImGuiKey_Delete},       {Key::backspace, ImGuiKey_Backspace},
    {Key::space, ImGuiKey_Space},      {Key::enter, ImGuiKey_Enter},
    {Key::escape, ImGuiKey_Escape},    {editor::key_of('A'), ImGuiKey_A},
    {editor::key_of('C'), ImGuiKey_C}, {editor::key_of('V'), ImGuiKey_V},
    {editor::key_of('X'), ImGuiKey_X}, {editor::key_of('Y'), ImGuiKey_Y},
    {editor::key_of('Z'), ImGuiKey_Z},
});

const char* read_clipboard_into(Clipboard& clipboard) {
    clipboard.last_read = clipboard.read();
    return clipboard.last_read.c_str();
}

render::Point position_or_nowhere(const PointerMoved& event) {
    return event.to.value_or(render::Point{-FLT_MAX, -FLT_MAX});
}

struct ImGuiFeeder {
    ImGuiIO& io;

    void operator()(CloseRequested /*event*/) const {}
    void operator()(Typed event) const { io.AddInputCharacter(event.character); }
    void operator()(Swiped event) const {
        constexpr float pixels_per_notch = 80; // Dear ImGui scrolls five lines.
        (*this)(Scrolled{event.pixels * (1 / px(pixels_per_notch))});
    }
#if IMGUI_VERSION_NUM >= 18900
    void operator()(const PointerMoved& event) const {
        io.AddMousePosEvent(position_or_nowhere(event).x, position_or_nowhere(event).y);
    }
    void operator()(ButtonChanged event) const {
        io.AddMouseButtonEvent(static_cast<int>(event.button), event.down);
    }
    void operator()(Scrolled event) const {
        io.AddMouseWheelEvent(event.notches.x, event.notches.y);
    }
    void operator()(KeyChanged event) const {
        for (const auto& [key, imgui_key] : imgui_keys) {
            if (key == event.key) {
                io.AddKeyEvent(imgui_key, event.down);
            }
        }
    }
    void operator()(editor::Modifiers held) const {
        io.AddKeyEvent(ImGuiMod_Ctrl, held.ctrl);
        io.AddKeyEvent(ImGuiMod_Shift, held.shift);
        io.AddKeyEvent(ImGuiMod_Alt, held.alt);
    }
#else
    void operator()(const PointerMoved& event) const {
        io.MousePos = to_imgui(position_or_nowhere(event));
    }
    void operator()(ButtonChanged event) const {
        io.MouseDown[static_cast<int>(event.button)] = event.down;
    }
    void operator()(Scrolled event) const {
        io.MouseWheelH += event.notches.x;
        io.MouseWheel += event.notches.y;
    }
    void operator()(KeyChanged event) const {
        io.KeysDown[static_cast<int>(event.key)] = event.down;
    }
    void operator()(editor::Modifiers held) const {
        io.KeyCtrl = held.ctrl;
        io.KeyShift = held.shift;
        io.KeyAlt = held.alt;
    }
#endif
};

} // namespace

void connect_imgui(Clipboard& clipboard) {
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigMacOSXBehaviors = false; // Command already arrives as Ctrl.
#if IMGUI_VERSION_NUM >= 18900
    io.ConfigInputTrickleEventQueue = false; // InputQueue does this for every version.
#else
    for (const auto& [key, imgui_key] : imgui_keys) {
        io.KeyMap[imgui_key] = static_cast<int>(key);
    }
#endif
#if IMGUI_VERSION_NUM >= 19110
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = &clipboard;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* imgui) {
        return read_clipboard_into(
            *static_cast<Clipboard*>(imgui->PlatformIO.Platform_ClipboardUserData));
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* imgui, const char* text) {
        static_cast<Clipboard*>(imgui->PlatformIO.Platform_ClipboardUserData)->write(text);
    };
#else
    io.ClipboardUserData = &clipboard;
    io.GetClipboardTextFn = [](auto* data) {
        return read_clipboard_into(*static_cast<Clipboard*>(data));
    };
    io.SetClipboardTextFn = [](auto* data, const char* text) {
        static_cast<Clipboard*>(data)->write(text);
    };
#endif
}

void feed_imgui(const InputEvent& event) {
    std::visit(ImGuiFeeder{ImGui::GetIO()}, event);
}

void push_texture(ImDrawList& list, TextureHandle texture) {
#if IMGUI_VERSION_NUM >= 19200
    list.PushTexture(ImTextureRef{static_cast<ImTextureID>(texture)});
#elif IMGUI_VERSION_NUM >= 19140
    list.PushTextureID(static_cast<ImTextureID>(texture));
#else
    list.PushTextureID(std::bit_cast<ImTextureID>(texture)); // It is a pointer there.
#endif
}

void pop_texture(ImDrawList& list) {
#if IMGUI_VERSION_NUM >= 19200
    list.PopTexture();
#else
    list.PopTextureID();
#endif
}

void stroke_path(ImDrawList& list, std::span<const ImVec2> points, ImU32 color, float width,
                 bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points.data(), static_cast<int>(points.size()), color, width, flags);
#else
    list.AddPolyline(points.data(), static_cast<int>(points.size()), color, flags, width);
#endif
}

ImGuiID field_with_keyboard() {
    const ImGuiContext& imgui = *ImGui::GetCurrentContext();
    return imgui.InputTextState.ID == imgui.ActiveId ? imgui.ActiveId : 0;
}

void expect_typing_at([[maybe_unused]] render::Point pixel) {
#if IMGUI_VERSION_NUM >= 19200
    ImGuiPlatformImeData& typing = ImGui::GetCurrentContext()->PlatformImeData;
    typing.WantTextInput = true;
    typing.InputPos = to_imgui(pixel);
    typing.ViewportId = ImGui::GetMainViewport()->ID;
#endif
}

ImGuiID outermost_window() {
    return ImGui::GetCurrentContext()->CurrentWindow->RootWindow->ID;
}

bool is_drawing_disabled() {
    return (ImGui::GetCurrentContext()->CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
}

void release_active_widget() {
    ImGui::ClearActiveID();
}

bool is_dialog_open() {
    return ImGui::GetTopMostPopupModal() != nullptr;
}

void close_abandoned_dialog() {
    if (is_dialog_open()) {
        ImGui::ClosePopupToLevel(0, true);
    }
}

bool close_menus() {
    const ImVector<ImGuiPopupData>& popups = ImGui::GetCurrentContext()->OpenPopupStack;
    if (popups.empty() || popups.back().Window == nullptr ||
        (popups.back().Window->Flags & ImGuiWindowFlags_Modal) != 0) {
        return false;
    }
    ImGui::ClosePopupToLevel(popups.Size - 1, true);
    return true;
}

bool is_drawing_popup() {
    return !ImGui::GetCurrentContext()->BeginPopupStack.empty();
}

bool is_item_under_pointer() {
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
}

} // namespace rangelab::ui
