#pragma once

#include "render/palette.hpp"

namespace rangelab::ui {

/// Rebuilds the style, and the fonts if the scale changed. Call it between frames.
void apply_look(render::Look look);

} // namespace rangelab::ui
