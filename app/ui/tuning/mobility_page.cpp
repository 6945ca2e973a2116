#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {
namespace {

ProfileId surveyed_profile(const Editor& editor) {
    return render::mobility_profile_of(editor.picture().snapshot.scenario(), editor.picture().view);
}

} // namespace

void draw_mobility_page(Editor& editor) {
    render::View& view = editor.tab().view;
    note("For every cell: how many places a profile could stop on after one turn from there, with "
         "the units left out. Low counts are chokepoints and dead ground.");
    row("Profile");
    if (const auto chosen =
            id_field("Mobility profile", surveyed_profile(editor), editor.scenario().profiles)) {
        view.mobility_profile = *chosen;
        view.overlays.set(render::Overlay::mobility, true);
    }
    if (bool on = view.shows(render::Overlay::mobility); checkbox("Show the mobility map", on)) {
        view.overlays.set(render::Overlay::mobility, on);
    }
}

void draw_mobility_banner(Editor& editor) {
    render::View& view = editor.tab().view;
    if (!view.shows(render::Overlay::mobility)) {
        return;
    }
    const auto& map = editor.picture().readings.mobility;
    ImGui::AlignTextToFramePadding();
    text(fmt::format("Mobility of {}{}", surveyed_profile(editor).text(),
                     map ? fmt::format(": {} to {} places to stop", map->least, map->peak) : ""));
    if (const auto& job = editor.live_readings().job_for(render::mobility_piece); job.pending()) {
        ImGui::SameLine();
        draw_job_progress(job, px(160));
    }
    if (banner_close_button(map ? "Hide the mobility map" : "Cancel the mobility map")) {
        view.overlays.set(render::Overlay::mobility, false);
    }
}

} // namespace rangelab::ui
