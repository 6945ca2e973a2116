#include "ui/kit/selectors.hpp"
#include "ui/shell/bars.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::ui {
namespace {

using render::Overlay;

constexpr std::array primary_overlays{Overlay::range, Overlay::route, Overlay::costs,
                                      Overlay::attack, Overlay::danger};

constexpr std::array<std::string_view, 3> overlay_topics{"Movement", "Combat", "The map"};

std::string_view topic_of(Overlay overlay) {
    switch (overlay) {
    case Overlay::range:
    case Overlay::costs:
    case Overlay::arrows:
    case Overlay::field:
    case Overlay::route:
    case Overlay::explain:
    case Overlay::mobility:
        return overlay_topics[0];
    case Overlay::attack:
    case Overlay::firing:
    case Overlay::zone:
    case Overlay::danger:
    case Overlay::danger_outline:
    case Overlay::influence:
    case Overlay::best:
        return overlay_topics[1];
    case Overlay::heights:
    case Overlay::expectations:
    case Overlay::names:
        break;
    }
    return overlay_topics[2];
}

const editor::Action& switch_for(Editor& editor, Overlay overlay) {
    return editor.actions()["overlay." + detail::spell(overlay)];
}

void draw_overlay_entries(Editor& editor, const std::vector<Overlay>& overlays) {
    for (const std::string_view topic : overlay_topics) {
        if (topic != overlay_topics.front()) {
            ImGui::Separator();
        }
        text(topic, colors().faint);
        for (const Overlay overlay : overlays) {
            if (topic_of(overlay) == topic) {
                draw_menu_action(editor, switch_for(editor, overlay));
            }
        }
    }
}

/// "More", or what is on behind it: "More: Zone, Names".
std::string more_overlays_label(Editor& editor, const std::vector<Overlay>& overlays) {
    std::string on;
    for (const Overlay overlay : overlays) {
        if (const editor::Action& action = switch_for(editor, overlay); action.is_checked()) {
            on += (on.empty() ? ": " : ", ") + action.label;
        }
    }
    return "More" + on;
}

} // namespace

void draw_overlay_switches(Editor& editor) {
    const float gap = px(18);
    std::vector<Overlay> others;
    for (const render::OverlayInfo& info : render::overlay_table()) {
        others.push_back(info.overlay);
    }
    for (const Overlay overlay : primary_overlays) {
        const editor::Action& action = switch_for(editor, overlay);
        if (toggle_switch_width(action.label) + gap + drop_button_width("More") >
            ImGui::GetContentRegionAvail().x) {
            break;
        }
        std::erase(others, overlay);
        if (toggle_switch(action.label, action.is_checked())) {
            editor.run(action);
        }
        mark(action.id);
        tooltip(action.help, with_key_names(action.shortcut_text()));
        ImGui::SameLine(0, gap);
    }
    const std::string label = more_overlays_label(editor, others);
    const float room = ImGui::GetContentRegionAvail().x - drop_button_width(" ") + text_width(" ");
    drop_button("More overlays", elided(label, room), label != "More",
                [&] { draw_overlay_entries(editor, others); });
}

} // namespace rangelab::ui
