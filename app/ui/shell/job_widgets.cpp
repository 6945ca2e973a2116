#include "ui/shell/job_widgets.hpp"

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

void draw_job_progress(const editor::JobControl& job, float width) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(colors().accent));
    ImGui::ProgressBar(static_cast<float>(job.progress()), {width, 0});
    ImGui::PopStyleColor();
    mark("progress");
}

void draw_job(editor::JobControl& job) {
    if (!job.pending()) {
        if (button("Run again")) {
            job.reset();
        }
        return;
    }
    draw_job_progress(job, -px(80));
    ImGui::SameLine();
    if (button("Cancel", -1)) {
        job.cancel();
    }
}

} // namespace rangelab::ui
