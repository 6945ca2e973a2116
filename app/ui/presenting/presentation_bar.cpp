#include "editor/features.hpp"
#include "render/paragraph.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/presenting/presenting_parts.hpp"
#include "ui/shell/bars.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

/// Large enough to read from the back of a room, and cut short if it would crowd out the map.
void large_text(std::string_view words, float size, render::Font font, render::Rgba color,
                std::size_t most_lines) {
    const float width = std::max(ImGui::GetContentRegionAvail().x, size);
    const std::vector<std::string> lines =
        render::wrap_paragraph(words, width, size, font, most_lines);
    if (lines.empty()) {
        return;
    }
    drawing({width, size * 1.1F * static_cast<float>(lines.size())}, [&](render::DrawList& list) {
        render::Point pen{0, size * 0.55F};
        for (const std::string& line : lines) {
            list.text(pen, line, {size, color, font, render::Anchor::left});
            pen.y += size * 1.1F;
        }
    });
    mark(words);
}

void draw_presenter_controls(const editor::Presentation& presentation) {
    Editor& editor = presentation.editor();
    const std::size_t count = editor.map().scenes.size();
    action_icon(editor, "show.stop");
    ImGui::SameLine(0, px(2));
    action_icon(editor, "show.reset");
    if (count > 0) {
        ImGui::SameLine(0, px(10));
        action_icon(editor, "show.previous");
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        text(fmt::format("{} of {}", presentation.position() + 1, count));
        ImGui::SameLine();
        action_icon(editor, "show.next");
    }
    if (const auto mover = render::mover_of(editor.picture().snapshot, editor.picture().view)) {
        ImGui::SameLine(0, px(16));
        ImGui::AlignTextToFramePadding();
        text("Move", colors().faint);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(px(150));
        if (const auto move = cost_slider("Presented move", mover->move, Cost::points(20))) {
            editor.tab().view.move = move;
        }
        ImGui::SameLine();
        text(mover->move.is_finite() ? to_string(mover->move) : "no limit");
    }
    ImGui::SameLine(0, px(16));
    draw_overlay_switches(editor);
}

void draw_presented_words(const editor::SceneViewer& viewer, float window_height) {
    const Editor& editor = viewer.editor();
    const io::SavedScene* const open = viewer.scene();
    const float size = std::round(std::max(px(20), window_height / 33));
    large_text(open ? open->name : editor.map().name, std::round(size * 1.45F),
               render::Font::semibold, colors().text, 1);
    large_text(open ? open->caption : editor.map().caption, size, render::Font::regular,
               mix(colors().text, colors().faint, 0.35F), 6);
}

/// The answer to "why not there?", which otherwise stands in a side panel.
void draw_presented_reason(const Editor& editor) {
    const editor::Picture& picture = editor.picture();
    if (picture.view.shows(render::Overlay::explain)) {
        const auto& why = picture.readings.explanation;
        large_text(why ? to_string(why->target) + ": " + why->sentence : " ", px(22),
                   render::Font::semibold, colors().accent, 1);
    }
}

void draw_presentation_bar(Shell& shell) {
    Editor& editor = shell.editor;
    if (!shell.features.presentation.is_on()) {
        return;
    }
    draw_presented_words(shell.features.scene_viewer, ImGui::GetIO().DisplaySize.y);
    draw_presented_reason(editor);
    ImGui::Spacing();
    draw_presenter_controls(shell.features.presentation);
}

} // namespace

void install_presentation_bar(Shell& shell) {
    shell.slots.presenter = [&shell] { draw_presentation_bar(shell); };
}

} // namespace rangelab::ui
