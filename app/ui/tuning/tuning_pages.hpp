#pragma once

#include "editor/features.hpp"
#include "ui/shell/job_widgets.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_why_page(editor::Why& feature);
void draw_checks_page(editor::Checks& checks, editor::Regions& regions);
/// A field for each of its keys. Answers with what they now hold.
io::Expectation expectation_fields(const Editor& editor, io::Expectation expectation);
/// How many expectations hold, for the toolbar. True when clicked.
bool draw_checks_badge(const editor::Checks& checks);

// The parts of the Tune page.
void draw_compare_part(editor::Comparer& comparer);
void draw_sweep_part(editor::Sweeper& sweeper);
void draw_fit_part(editor::Fitter& fitter);
void draw_mobility_part(Editor& editor);
void draw_search_part(const editor::SearchWatch& watch);
void draw_game_part(editor::DumpDebugger& debugger);

// Each shows for as long as its feature is on the canvas, whatever the page.
void draw_compare_banner(editor::Comparer& comparer);
void draw_mobility_banner(Editor& editor);
void draw_search_banner(editor::SearchWatch& watch);
void draw_game_banner(editor::DumpDebugger& debugger);

/// A line as wide as the page, with wrapped text, that can be clicked.
bool wrapped_choice(std::string_view glyph, render::Rgba color, std::string_view label,
                    bool selected = false);
/// Ends a banner's line. True when clicked.
bool banner_close_button(std::string_view name);

} // namespace rangelab::ui
