#pragma once

#include "ui/workbench.hpp"

namespace rangelab::ui {

/// The list of scenes, the open one's details, and its strip over the canvas.
void install_scenes_page(Workbench& bench);
void install_note_dialog(Workbench& bench);
/// The caption and the controls at the top of a presentation.
void install_presentation_bar(Workbench& bench);
/// Also the strip that shows an export's progress.
void install_export_dialog(Workbench& bench);

} // namespace rangelab::ui
