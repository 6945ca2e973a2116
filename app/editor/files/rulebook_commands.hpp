#pragma once

#include "editor/session/editor.hpp"

/// Making and opening rulebooks, and attaching maps to them. Each throws `Error`.
namespace rangelab::editor {

void add_rulebook_actions(Editor& editor);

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

} // namespace rangelab::editor
