#pragma once

#include "scene/stage.hpp"

/// The layers of a picture. Each draws nothing unless the stage has something for it, and adds what
/// it draws to the legend. draw_scene.cpp lists them from back to front.
namespace rangelab::scene {

void draw_terrain(Stage& stage);
void draw_heights(Stage& stage);
void draw_grid_lines(Stage& stage);
void draw_fixtures(Stage& stage); ///< Edges, links and objects.
void draw_units(Stage& stage);

void draw_mobility(Stage& stage);
void draw_influence(Stage& stage);
void draw_danger(Stage& stage);
void draw_safe_stops(Stage& stage);
void draw_whole_field(Stage& stage);
void draw_costs(Stage& stage);
void draw_range(Stage& stage);
void draw_predecessors(Stage& stage);
void draw_attack(Stage& stage);
void draw_firing(Stage& stage);
void draw_targets(Stage& stage);
void draw_zone(Stage& stage);
void draw_best_cells(Stage& stage);
void draw_comparison(Stage& stage);
void draw_mismatches(Stage& stage);
void draw_search(Stage& stage);
void draw_ghost(Stage& stage);
void draw_culprits(Stage& stage);
void draw_route(Stage& stage);
void draw_route_costs(Stage& stage);
void draw_expectations(Stage& stage);
void draw_notes(Stage& stage);

/// A small arrow that leaves `cell` for `from`. The search's playback draws these too.
void draw_predecessor_arrow(const Painter& painter, Cell cell, Cell from, Rgba color);

} // namespace rangelab::scene
