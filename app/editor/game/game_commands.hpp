#pragma once

#include "editor/session/editor.hpp"

/// What the user does with shared entries and variants. Each edit is an undoable step, and a
/// failure is reported to the user.
namespace rangelab::editor {

void override_entry(Editor& editor, const io::EntryName& entry);
void revert_entry(Editor& editor, const io::EntryName& entry);
void share_entry(Editor& editor, const io::EntryName& entry);
void share_transitions(Editor& editor);

/// For the current tab, and all others of its game. Empty for the plain rules.
void choose_variant(Editor& editor, const io::VariantId& variant);
/// Asks for its name. It is shared if the map has a rulebook, and is chosen.
void add_variant(Editor& editor);
void rename_variant(Editor& editor, const std::string& name);
void remove_variant(Editor& editor);

} // namespace rangelab::editor
