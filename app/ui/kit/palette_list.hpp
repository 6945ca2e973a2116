#pragma once

#include "ui/kit/widgets.hpp"

namespace rangelab::ui {

/// Something to paint or place, with a sample and a popup that edits it.
struct PaletteEntry {
    std::string name;
    bool chosen = false;
    std::string key{}; ///< Its shortcut.
    std::function<void(render::DrawList&, float side)> draw_sample;
    std::function<void()> choose;
    std::function<void()> draw_editor;
};

/// Scrolls by itself once it is long. Entries are told apart by position, so that a rename does not
/// close the popup that it was made in.
void draw_palette_list(std::string_view kind, std::size_t count,
                       const std::function<PaletteEntry(std::size_t)>& entry_at);

/// The last line of such a popup, which it closes when clicked.
bool delete_entry_button(std::string_view label, std::string_view consequence);

} // namespace rangelab::ui
