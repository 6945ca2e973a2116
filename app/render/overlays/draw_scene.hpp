#pragma once

#include "render/easel.hpp"

#include <functional>

namespace rangelab::render {

/// Appends the background, the map with its overlays and, if the view asks, a legend in the
/// bottom-left corner. The time depends on the cells in sight, at most one a pixel, and on the
/// number of units, objects, edges and links. Cells too small to draw singly make one `Image`.
void draw_scene(DrawList& list, const Subject& subject, const Camera& camera, Look look);

/// The same without the legend, which is returned for the caller to place. What `draw_marks`
/// appends lies over the map but under its labels, so that a cursor never strikes one through.
Legend draw_map(DrawList& list, const Subject& subject, const Camera& camera, Look look,
                const std::function<void()>& draw_marks = {});
/// The legend where `draw_scene` puts it.
void draw_legend_card(DrawList& list, const Legend& legend, const Camera& camera, Look look);

} // namespace rangelab::render
