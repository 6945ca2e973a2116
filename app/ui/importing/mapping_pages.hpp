#pragma once

#include "editor/importing/import_planner.hpp"

/// The import dialog's pages. Each fills the window that it is drawn in.
namespace rangelab::ui {

void draw_layer_page(editor::ImportDraft& draft);
void draw_property_page(editor::ImportDraft& draft);
void draw_terrain_page(editor::ImportDraft& draft);
void draw_unit_page(editor::ImportDraft& draft);
/// A sheet of the tiles' pictures. A click gives one the cost that is in `brush`.
void draw_price_page(editor::ImportDraft& draft, Cost& brush);
/// Scrolls to `reveal`. Returns the tile under the pointer.
std::optional<importers::KindIndex> draw_tile_page(editor::ImportDraft& draft,
                                                   std::optional<importers::KindIndex> reveal);

/// Draws only the rows that are in sight, each `height` pixels high. A row starts where the cursor
/// is, and need not move it.
void draw_mapping_rows(std::size_t count, float height,
                       const std::function<void(std::size_t)>& draw_row);
/// A row's name over a faint line about it. Leaves the cursor where the row's field goes, and sets
/// that field's width; a dot before it tells a correction from a guess.
void draw_mapping_label(const std::string& name, const std::string& detail, bool corrected);
float mapping_row_height();

} // namespace rangelab::ui
