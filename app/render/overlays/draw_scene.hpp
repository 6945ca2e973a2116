#pragma once

#include "render/easel.hpp"

#include <functional>

namespace rangelab::render {

/// Appends the background and the map with its overlays, and returns their legend for the caller to
/// place. What `draw_marks` appends lies over the map but under its labels, so that a cursor never
/// strikes one through.
///
/// The time depends on the cells in sight, at most one a pixel, and on the number of units,
/// objects, edges and links. Cells too small to draw singly make one `Image`.
Legend draw_map(DrawList& list, const Subject& subject, const Camera& camera, Look look,
                const std::function<void()>& draw_marks = {});

} // namespace rangelab::render
