#pragma once

#include "editor/session/shortcut.hpp"
#include "render/fonts.hpp"
#include "render/palette.hpp"
#include "ui/kit/input.hpp"
#include "ui/kit/renderer.hpp"

#include <imgui.h>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace rangelab::ui {

struct Colors {
    render::Rgba bar; ///< Menus, toolbar and status bar.
    render::Rgba panel;
    render::Rgba field;
    render::Rgba raised;
    render::Rgba line;
    render::Rgba text;
    render::Rgba faint;
    render::Rgba accent;
    render::Rgba good;
    render::Rgba problem;
};

struct LoadedFont {
    render::Font face{};
    float size = 0; ///< Pixels.
    ImFont* font = nullptr;
};

/// A named widget as it was drawn. Tests find what to click by these.
struct Landmark {
    std::string name;
    render::Box box;
    bool visible = false; ///< False if it is scrolled out of sight.
    bool in_popup = false;
};

/// A field that Tab can reach.
struct TabStop {
    ImGuiID field = 0;
    ImGuiID window = 0; ///< The region, popup or dialog that Tab goes round in.
    bool has_keyboard = false;
    bool in_popup = false;
};

/// The keyboard, as held by a widget that is no text field. It claims it anew in each frame.
struct KeyClaim {
    ImGuiID widget = 0;
    std::function<bool(editor::Shortcut)> takes{}; ///< The other keys are still shortcuts.
    bool is_typing = false;                        ///< It holds text that is not yet in the map.
};

/// What widgets share within one Dear ImGui context.
struct Context {
    Renderer* renderer = nullptr;
    render::Look look{};
    Colors colors{};
    bool has_command_key = false;
    std::vector<LoadedFont> fonts{};    ///< The interface's own first.
    std::set<char32_t> extra_letters{}; ///< Drawn so far, beyond those that are always loaded.

    // This frame.
    std::vector<editor::Shortcut> keystrokes{};
    std::u32string characters{};                ///< Typed after those.
    std::vector<render::Point> pointer_trail{}; ///< Every position since the last frame.
    std::vector<Swiped> swipes{};
    editor::Modifiers modifiers{};
    bool space_held = false;
    bool text_had_keyboard = false;
    KeyClaim claim{};
    KeyClaim last_claim{};
    bool ends_typing = false; ///< Whatever is being typed must go into the map now.
    std::vector<TabStop> tab_stops{};
    bool dialog_shown = false;
    bool wants_frame = false;
    bool layout_moved = false;
    std::map<std::string, std::string> typing{}; ///< By field: text that is not yet in the map.
    std::string complaint{};                     ///< Why typed text was refused.

    // Widgets in use.
    std::map<ImGuiID, std::string> drafts{};
    std::optional<ImGuiID> wants_keyboard{};
    /// A field is about to take the keyboard. Input waits for it, for at most this many frames.
    std::int32_t frames_to_focus = 0;
    std::map<std::string, std::string> dialog_typing{}; ///< By field, while their dialog shows.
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

constexpr ImU32 packed(render::Rgba color) {
    return IM_COL32(color.red, color.green, color.blue, color.alpha);
}
inline ImVec2 to_imgui(render::Point point) {
    return {point.x, point.y};
}
inline render::Point to_point(ImVec2 vector) {
    return {vector.x, vector.y};
}

} // namespace rangelab::ui
