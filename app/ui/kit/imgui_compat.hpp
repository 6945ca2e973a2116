#pragma once

#include "ui/kit/context.hpp"
#include "ui/kit/font_atlas.hpp"
#include "ui/kit/input.hpp"

#include <functional>

/// With font_atlas.hpp, all that differs between Dear ImGui 1.86 and the releases since. Elsewhere,
/// do not read keys from Dear ImGui, push fonts or make texture ids.
namespace rangelab::ui {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
    std::string last_read{};
};

/// Sets up keys and the clipboard in the current context. `clipboard` must outlive it.
void connect_imgui(Clipboard& clipboard);
void feed_imgui(const InputEvent& event);

/// For the triangles that are added to the list between the two calls.
void push_texture(ImDrawList& list, TextureHandle texture);
void pop_texture(ImDrawList& list);
void stroke_path(ImDrawList& list, std::span<const ImVec2> points, ImU32 color, float width,
                 bool closed);

/// The text field that has the keyboard, or 0. Unlike `WantTextInput`, it is not a frame late.
ImGuiID field_with_keyboard();
/// Tells the host, as a text field does, so that a browser offers its on-screen keyboard.
void expect_typing_at(render::Point pixel);
/// The region, popup or dialog that is being drawn in, whatever child windows lie between.
ImGuiID outermost_window();
bool is_drawing_disabled();
/// Takes the mouse and keyboard from whichever widget has them.
void release_active_widget();
bool is_dialog_open();
/// Closes a modal window that is no longer being drawn, which would otherwise block all input.
void close_abandoned_dialog();
/// Closes the topmost menu or other popup, unless it is a dialog. False if there is none.
bool close_menus();
bool is_drawing_popup();
/// Whether the pointer is on the last item, even if that is disabled.
bool is_item_under_pointer();

} // namespace rangelab::ui
