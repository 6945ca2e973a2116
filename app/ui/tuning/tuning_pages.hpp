#pragma once

#include "editor/tuning/derived.hpp"
#include "ui/workbench.hpp"

namespace rangelab::ui {

void draw_why_page(Editor& editor);
void draw_checks_page(Editor& editor);
/// How many expectations hold, for the toolbar. True when clicked.
bool draw_checks_badge(Editor& editor);

// The parts of the Tune page.
void draw_compare_part(Editor& editor);
void draw_sweep_part(Editor& editor);
void draw_mobility_part(Editor& editor);
void draw_search_part(Editor& editor);
void draw_game_part(Editor& editor);

// Each shows for as long as its feature is on the canvas, whatever the page.
void draw_compare_banner(Editor& editor);
void draw_mobility_banner(Editor& editor);
void draw_search_banner(Editor& editor);
void draw_game_banner(Editor& editor);

/// Stands in for a result that is missing: progress and Cancel, or a button to run it again.
void draw_job(editor::Job& job);
void draw_job_progress(const editor::Job& job, float width);
/// A line as wide as the page, with wrapped text, that can be clicked.
bool wrapped_choice(std::string_view glyph, render::Rgba color, std::string_view label,
                    bool selected = false);
/// Ends a banner's line. True when clicked.
bool banner_close_button(std::string_view name);

} // namespace rangelab::ui
