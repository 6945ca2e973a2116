#pragma once

#include "editor/jobs/job.hpp"

namespace rangelab::ui {

/// Stands in for a result that is missing: progress and Cancel, or a button to run it again.
void draw_job(editor::JobControl& job);
void draw_job_progress(const editor::JobControl& job, float width);

} // namespace rangelab::ui
