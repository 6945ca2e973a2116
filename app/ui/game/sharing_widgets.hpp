#pragma once

#include "ui/shell/shell.hpp"

/// What the tables' pages show of the rulebook and the variants. Each draws nothing for a map that
/// has no use for it.
namespace rangelab::ui {

/// Where edits on this page go, and the variant's switch and name.
void draw_sharing_header(Editor& editor);
void draw_variant_switch(Editor& editor, std::string_view name);

/// A sentence on whether the entry is shared, for a tooltip.
std::string standing_help(Editor& editor, const io::EntryName& entry);
/// Marks the last item if the entry is not shared, and gives it the menu that changes that.
void flag_standing(Editor& editor, const io::EntryName& entry);
/// The same as a button of its own, and as a labelled row.
void draw_standing_button(Editor& editor, const io::EntryName& entry);
void draw_standing_row(Editor& editor, const io::EntryName& entry, float label_width);
void draw_crossings_standing(Editor& editor);
/// The end of a sentence about deleting the entry.
std::string in_every_map(Editor& editor, const io::EntryName& entry);

} // namespace rangelab::ui
