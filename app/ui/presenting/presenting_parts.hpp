#pragma once

#include "ui/shell/shell.hpp"

namespace rangelab::ui {

/// The list of scenes, the open one's details, and its strip over the canvas.
void install_scenes_page(Shell& shell);
void install_share_page(Shell& shell);
void install_note_dialog(Shell& shell);
/// The caption and the controls at the top of a presentation.
void install_presentation_bar(Shell& shell);
/// The strip that guides the exercises at the end of the tour.
void install_tour_banner(Shell& shell);
/// Also the strip that shows an export's progress.
void install_export_dialog(Shell& shell);

} // namespace rangelab::ui
