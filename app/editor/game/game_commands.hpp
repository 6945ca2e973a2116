#pragma once

#include "editor/session/editor.hpp"

/// What the user does with rulebooks and variants. Those that edit are undoable steps, and report
/// their failures; those that read or write files throw `Error`.
namespace rangelab::editor {

void add_game_actions(Editor& editor);

/// Writes the current map's tables as a new rulebook, and attaches the map to it.
void make_rulebook_at(Editor& editor, const std::filesystem::path& file);
/// Attaches the current map. Where their tables differ, it shows how and asks whose are to count.
void attach_to_rulebook(Editor& editor, const std::filesystem::path& file);
/// `ground` with the rulebook's tables in place of its own, in a new tab.
void start_map_from(Editor& editor, const io::RulebookLink& rulebook, io::Map ground);
/// Opens the first of its maps that can be read, or starts one.
void open_rulebook_file(Editor& editor, const std::filesystem::path& file);
/// The rulebook with any edits that open maps have made to it.
io::RulebookLink rulebook_as_edited(Editor& editor, const std::filesystem::path& file);

void override_entry(Editor& editor, const io::EntryName& entry);
void revert_entry(Editor& editor, const io::EntryName& entry);
void share_entry(Editor& editor, const io::EntryName& entry);
void share_transitions(Editor& editor);

/// For the current tab, and all others of its game. Empty for the plain rules.
void choose_variant(Editor& editor, const io::VariantId& variant);
/// It is shared if the map has a rulebook, and is chosen.
void add_variant(Editor& editor);
void rename_variant(Editor& editor, const std::string& name);
void remove_variant(Editor& editor);

} // namespace rangelab::editor
