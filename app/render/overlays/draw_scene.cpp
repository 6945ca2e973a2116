#include "render/overlays/draw_scene.hpp"

#include "render/overlays/layers.hpp"

namespace rangelab::render {
namespace {

void draw_queued_figures(Easel& easel) {
    easel.draw_figures();
}

void draw_queued_rims(Easel& easel) {
    easel.draw_rims();
}

// clang-format off
constexpr std::array layers{
    // The ground.
    draw_terrain, draw_lit_ground, draw_heights, draw_grid_lines,
    // Colour over it.
    draw_danger, draw_attack, draw_range, draw_zone, draw_mobility, draw_influence,
    draw_whole_field, draw_costs, draw_firing, draw_best_cells, draw_comparison, draw_mismatches,
    draw_search,
    // What no colour may hide.
    draw_motifs, draw_queued_rims, draw_regions, draw_places, draw_safe_stops, draw_best_pick,
    draw_search_marks,
    // What stands on the ground.
    draw_transitions, draw_fixtures, draw_predecessors, draw_queued_figures, draw_ghost,
    draw_route, draw_units,
    // Remarks.
    draw_meetings, draw_targets, draw_names, draw_culprits, draw_region_names, draw_expectations,
};
// clang-format on

} // namespace

Legend draw_map(DrawList& list, const Subject& subject, const Camera& camera, Look look,
                const std::function<void()>& draw_marks) {
    list.rectangle({{}, camera.viewport}, palette_of(look.theme).background);
    Easel easel{list, subject, camera, look};
    for (const auto draw_layer : layers) {
        draw_layer(easel);
    }
    if (draw_marks) {
        draw_marks();
    }
    draw_route_costs(easel);
    draw_shortfall(easel);
    draw_notes(easel);
    return std::move(easel.legend);
}

} // namespace rangelab::render
