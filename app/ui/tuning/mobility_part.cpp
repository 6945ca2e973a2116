#include "editor/tuning/mobility_survey.hpp"
#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

#include <fmt/core.h>

namespace rangelab::ui {

void draw_mobility_part(Editor& editor) {
    auto& survey = editor.feature<editor::MobilitySurvey>();
    note("For every cell: how many places a profile could stop on after one turn from there, with "
         "the units left out. Low counts are chokepoints and dead ground.");
    row("Profile");
    if (const auto chosen =
            id_field("Mobility profile", survey.profile(), editor.scenario().profiles)) {
        survey.choose(*chosen);
        survey.turn(true);
    }
    if (bool on = survey.is_on(); checkbox("Show the mobility map", on)) {
        survey.turn(on);
    }
}

void draw_mobility_banner(Editor& editor) {
    auto& survey = editor.feature<editor::MobilitySurvey>();
    if (!survey.is_on()) {
        return;
    }
    const auto& map = editor.picture().readings.mobility;
    ImGui::AlignTextToFramePadding();
    text(fmt::format("Mobility of {}{}", survey.profile().text(),
                     map ? fmt::format(": {} to {} places to stop", map->least, map->peak) : ""));
    if (survey.job().pending()) {
        ImGui::SameLine();
        draw_job_progress(survey.job(), px(160));
    }
    if (banner_close_button(map ? "Hide the mobility map" : "Cancel the mobility map")) {
        survey.turn(false);
    }
}

} // namespace rangelab::ui
