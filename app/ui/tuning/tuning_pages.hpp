#pragma once

#include "editor/features.hpp"
#include "ui/shell/job_widgets.hpp"
#include "ui/shell/shell.hpp"

namespace rangelab::ui {

void draw_why_page(editor::Why& feature);
void draw_warnings_page(editor::Checks& checks);
void draw_regions_page(editor::Regions& regions);
void draw_compare_page(editor::Comparer& comparer);
void draw_sweep_page(editor::Sweeper& sweeper);
void draw_fit_page(editor::Fitter& fitter);
void draw_mobility_page(Editor& editor);
void draw_search_page(const editor::SearchWatch& watch);
void draw_game_page(editor::DumpDebugger& debugger);

void draw_cell_dock(const Editor& editor);
Gist cell_gist(const Editor& editor);
void draw_checks_dock(editor::Checks& checks);
Gist checks_gist(const editor::Checks& checks);
/// The gist as a button, for when the dock is out of sight.
void draw_checks_badge(const editor::Checks& checks);
/// A field for each of its keys. Answers with what they now hold.
io::Expectation expectation_fields(const Editor& editor, io::Expectation expectation);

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
