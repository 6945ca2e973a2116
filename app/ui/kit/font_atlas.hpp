#pragma once

#include "ui/kit/context.hpp"

/// Dear ImGui's fonts, which gain the letters of other scripts as those are drawn.
namespace rangelab::ui {

/// Fills the atlas and `Context::fonts` for the context's scale, between frames. The first font is
/// the interface's, with the icons merged in.
void load_fonts();
/// After a frame: true if it lacked letters, which the next `load_fonts` will include.
bool note_missed_letters();
/// What a graphics backend would do after `load_fonts`, for frames that are never shown.
void build_fonts_without_backend();
void push_font(const LoadedFont& font);

} // namespace rangelab::ui
