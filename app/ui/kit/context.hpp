#pragma once

#include "editor/shortcut.hpp"
#include "scene/fonts.hpp"
#include "scene/palette.hpp"
#include "ui/renderer.hpp"

#include <imgui.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace rangelab::ui {

struct Colors {
    scene::Rgba bar; ///< Menus, toolbar and status bar.
    scene::Rgba panel;
    scene::Rgba field;
    scene::Rgba raised;
    scene::Rgba line;
    scene::Rgba text;
    scene::Rgba faint;
    scene::Rgba accent;
    scene::Rgba good;
    scene::Rgba problem;
};

struct LoadedFont {
    scene::Font face{};
    float size = 0; ///< Pixels.
    ImFont* font = nullptr;
};

/// A named widget as it was drawn. Tests find what to click by these.
struct Landmark {
    std::string name;
    scene::Box box;
    bool visible = false; ///< False if it is scrolled out of sight.
    bool in_popup = false;
};

/// What widgets share within one Dear ImGui context.
struct Context {
    Renderer* renderer = nullptr;
    scene::Look look{};
    Colors colors{};
    std::vector<LoadedFont> fonts{}; ///< The interface's own first.

    // This frame.
    std::vector<editor::Shortcut> keystrokes{};
    std::vector<scene::Point> pointer_trail{}; ///< Every position since the last frame.
    editor::Modifiers modifiers{};
    bool space_held = false;
    bool text_had_keyboard = false;
    std::size_t textures_used = 0;
    bool dialog_shown = false;
    bool wants_frame = false;
    bool layout_moved = false;
    std::string complaint{}; ///< Why typed text was refused.

    // Widgets in use.
    std::map<ImGuiID, std::string> drafts{};
    std::optional<ImGuiID> wants_keyboard{};
    std::map<std::string, float> fitted_heights{};
    double value_at_press = 0;
    ImGuiID hovered_item = 0;
    double hovered_since = 0;

    bool records_landmarks = false;
    std::vector<Landmark> landmarks{};
    std::string reveal{}; ///< The landmark to scroll into sight.
};

/// That of the current Dear ImGui context.
inline Context& context() {
    return *static_cast<Context*>(ImGui::GetIO().UserData);
}

inline const Colors& colors() {
    return context().colors;
}

/// A length at the interface's scale.
inline float px(float length) {
    return std::round(length * context().look.scale);
}

constexpr ImU32 packed(scene::Rgba color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}
inline ImVec2 to_imgui(scene::Point point) {
    return {point.x, point.y};
}
inline scene::Point to_point(ImVec2 vector) {
    return {vector.x, vector.y};
}

} // namespace rangelab::ui
