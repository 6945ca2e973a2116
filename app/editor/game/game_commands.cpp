#include "editor/game/game_commands.hpp"

#include "editor/game/game_tabs.hpp"
#include "editor/session/naming.hpp"

#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/edits/sharing.hpp>

#include <fmt/core.h>

namespace rangelab::editor {

void override_entry(Editor& editor, const io::EntryName& entry) {
    editor.edit("Override " + edits::plain_name(entry),
                [&](io::Map& map) { edits::override_entry(map, entry); });
}

void revert_entry(Editor& editor, const io::EntryName& entry) {
    editor.edit("Use the rulebook's " + edits::plain_name(entry),
                [&](io::Map& map) { edits::revert_entry(map, entry); });
}

void share_entry(Editor& editor, const io::EntryName& entry) {
    editor.edit("Share " + edits::plain_name(entry),
                [&](io::Map& map) { edits::share_entry(map, entry); });
}

void share_transitions(Editor& editor) {
    editor.edit("Share the crossings", edits::share_transitions);
}

void choose_variant(Editor& editor, const io::VariantId& variant) {
    editor.tab().variant = variant;
    if (const LiveGame* game = game_of(editor, editor.tab())) {
        for (Tab* tab : tabs_of(editor, *game)) {
            tab->variant = variant;
        }
    }
    editor.request_frame();
}

void add_variant(Editor& editor) {
    NameRequest request{
        .kind = "variant", .hint = "rain, night, hard", .taken = names_in(editor.map().variants)};
    request.add = [&editor](const NameAnswer& answer) {
        const io::VariantId id{answer.name};
        editor.document().edit("Add " + answer.name, [&](io::Map& map) {
            if (map.variants.size() == io::Variant::limit) {
                throw Error{fmt::format("there may be at most {} variants", io::Variant::limit)};
            }
            map.variants.push_back({id});
            if (map.rulebook) {
                edits::share_entry(map, io::entry_name(id));
            }
        });
        choose_variant(editor, id);
    };
    name_request(editor) = std::move(request);
}

void rename_variant(Editor& editor, const std::string& name) {
    const io::VariantId from = editor.tab().variant;
    const io::VariantId to{name};
    if (to != from && editor.edit("Rename " + from.text(),
                                  [&](io::Map& map) { edits::rename_entry(map, from, to); })) {
        choose_variant(editor, to);
    }
}

void remove_variant(Editor& editor) {
    const io::VariantId id = editor.tab().variant;
    editor.edit("Delete " + id.text(), [&](io::Map& map) { edits::delete_variant(map, id); });
}

} // namespace rangelab::editor
