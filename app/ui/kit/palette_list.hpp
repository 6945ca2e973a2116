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

struct PaletteList {
    std::string_view kind; ///< "terrain".
    std::size_t count = 0;
    std::size_t chosen = 0;     ///< Scrolled into sight when it changes.
    std::size_t most_rows = 12; ///< A longer list scrolls by itself.
};

/// Entries are told apart by position, so that a rename does not close the popup that it was made
/// in.
void draw_palette_list(const PaletteList& list,
                       const std::function<PaletteEntry(std::size_t)>& entry_at);

/// How many rows each of these lists may show, for all to fit in `height` pixels. Short lists leave
/// their share to long ones, and none gets fewer than three.
std::size_t palette_rows(std::initializer_list<std::size_t> counts, float height);

/// The last line of such a popup, which it closes when clicked.
bool delete_entry_button(std::string_view label, std::string_view consequence);

} // namespace rangelab::ui
