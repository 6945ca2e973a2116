#pragma once

#include "render/camera.hpp"
#include "render/legend.hpp"
#include "render/view.hpp"

/// What stands round the map on a canvas: a title along the top and the legend along the bottom.
namespace rangelab::render {

/// Sets the camera's `trim` for its viewport. That follows only from which overlays are on, never
/// from what they find, so a fitted map stays still under the pointer and through edits.
void reserve_trim(Camera& camera, const View& view, Look look);

/// Within the camera's `trim`: smaller if it must be, and then without its last entries.
void draw_legend_card(DrawList& list, Legend legend, const Camera& camera, Look look);
/// Within the camera's `trim`, and cut short to its width.
void draw_title(DrawList& list, std::string_view title, const Camera& camera, Look look);

} // namespace rangelab::render
