#pragma once

#include "render/easel.hpp"

/// The layers of a picture. Each draws nothing unless the easel has something for it, and adds what
/// it draws to the legend. draw_scene.cpp lists them from back to front.
namespace rangelab::render {

void draw_terrain(Easel& easel);
void draw_artwork(Easel& easel);    ///< What `draw_terrain` does if the easel has any.
void draw_lit_ground(Easel& easel); ///< The range, against the dusk that `draw_terrain` leaves.
void draw_motifs(Easel& easel);
void draw_heights(Easel& easel);
void draw_grid_lines(Easel& easel);
void draw_fixtures(Easel& easel); ///< Edges, links and objects.
void draw_units(Easel& easel);
void draw_names(Easel& easel);

void draw_mobility(Easel& easel);
void draw_influence(Easel& easel);
void draw_danger(Easel& easel);
void draw_safe_stops(Easel& easel);
void draw_whole_field(Easel& easel);
void draw_costs(Easel& easel);
void draw_range(Easel& easel);       ///< Its rims.
void draw_places(Easel& easel);      ///< Marks in it: later turns, halts, a large unit's places.
void draw_transitions(Easel& easel); ///< Those that hold for the mover, like the next.
void draw_meetings(Easel& easel);
void draw_predecessors(Easel& easel);
void draw_attack(Easel& easel);
void draw_firing(Easel& easel);
void draw_targets(Easel& easel);
void draw_zone(Easel& easel);
void draw_best_cells(Easel& easel);
void draw_best_pick(Easel& easel);
void draw_comparison(Easel& easel);
void draw_mismatches(Easel& easel);
void draw_search(Easel& easel);
void draw_search_marks(Easel& easel);
void draw_ghost(Easel& easel);
void draw_culprits(Easel& easel);
void draw_shortfall(Easel& easel);
void draw_route(Easel& easel);
void draw_route_costs(Easel& easel);
void draw_regions(Easel& easel);
void draw_region_names(Easel& easel);
void draw_expectations(Easel& easel);
void draw_notes(Easel& easel);

/// A small arrow that leaves `cell` for `from`. The search's playback draws these too.
void draw_predecessor_arrow(const Painter& painter, Cell cell, Cell from, Rgba color);

} // namespace rangelab::render
