#include "editor/tuning/search_watch.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

void draw_search_transport(editor::SearchWatch& watch) {
    if (icon_button(icon::step_backward, "Step back")) {
        watch.stride_back();
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(watch.is_playing() ? icon::pause : icon::play,
                    watch.is_playing() ? "Pause the search" : "Play the search")) {
        watch.play(!watch.is_playing());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icon::step_forward, "Step forward")) {
        watch.stride_forward();
    }
    ImGui::SameLine();
    checkbox("Ring by ring", watch.by_ring);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - px(10));
    auto step = static_cast<int>(watch.step());
    if (ImGui::SliderInt("##search", &step, 0, static_cast<int>(watch.steps()),
                         fmt::format("step %d of {}", watch.steps()).c_str(),
                         ImGuiSliderFlags_NoInput)) {
        watch.seek(static_cast<std::size_t>(step));
    }
    mark("search position");
}

} // namespace

void draw_search_page(const editor::SearchWatch& watch) {
    Editor& editor = watch.editor();
    note("The search settles the cheapest cell of its frontier, then offers a route through it to "
         "each neighbour. A ring is all the cells of one cost.");
    if (!watch.is_on()) {
        action_button(editor, "analyse.search", -1);
    } else if (const auto& frame = editor.picture().readings.search) {
        text(fmt::format("{} settled, {} on the frontier", frame->settled,
                         frame->cells.size() - frame->settled));
        if (frame->current) {
            text(fmt::format("Just settled {} at cost {}", to_string(*frame->current),
                             to_string(frame->cells.find(*frame->current)->cost)));
        }
    }
}

void draw_search_banner(editor::SearchWatch& watch) {
    if (!watch.is_on()) {
        return;
    }
    if (watch.steps() > 0) {
        draw_search_transport(watch);
    } else {
        ImGui::AlignTextToFramePadding();
        text(fmt::format("Select a unit that reaches at most {} cells to watch its search.",
                         editor::SearchWatch::most_cells));
    }
    if (banner_close_button("Stop watching")) {
        watch.stop();
    }
}

} // namespace rangelab::ui
