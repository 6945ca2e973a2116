#pragma once

#include "editor/session/feature.hpp"
#include <rangelab/board/cell_set.hpp>

#include <string>

/// What the editing tools draw over the map.
namespace rangelab::editor {

/// For selections and symmetry guides. No overlay uses it.
inline constexpr render::Rgba guide_color = render::rgb(0xff7ad9);

/// Whether the view is close enough for work on every cell in sight, in every frame.
bool shows_single_cells(const render::Painter& painter);

/// A tint with a rim; either may be transparent. From far off it is sampled, and the rim is that of
/// its bounds, so the time never depends on the size of the set.
void paint_cell_set(const render::Painter& painter, const CellSet& cells, render::Rgba tint,
                    render::Rgba rim);

/// Shows which cells a click would cover, with `color` as a hint of what they would become.
void paint_cursor(const render::Painter& painter, const CellSet& cells, render::Rgba color);

/// A few words beside the pointer.
void paint_pointer_label(const render::Painter& painter, const Pointer& pointer,
                         std::string_view text);

/// "24 × 16".
std::string size_text(CellRect rect);

} // namespace rangelab::editor
