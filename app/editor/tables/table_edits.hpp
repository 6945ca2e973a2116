#pragma once

#include "editor/session/editor.hpp"
#include <algorithm>
#include <rangelab/base/text.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/occupants.hpp>

/// What the panels do to terrains, profiles, teams and units. Each is an undoable step, or part of
/// one while a widget is held; a failure is reported to the user. Ids are taken by value, since a
/// caller's may live in the map that is being replaced.
namespace rangelab::editor {

/// Sets one member of one entry: `set_member(editor, id, &Unit::spent, cost)`.
template <class Entry, class Value>
void set_member(Editor& editor, Id<Entry> id, Value Entry::* member,
                std::type_identity_t<Value> value) {
    editor.adjust("Change " + id.text(), [&](io::Map& map) {
        Scenario& scenario = map.scenario;
        const std::tuple tables{&scenario.board.terrains, &scenario.profiles,
                                &scenario.occupancy.units};
        if (Entry* entry = find_by_id(*std::get<std::vector<Entry>*>(tables), id)) {
            entry->*member = std::move(value);
        }
        edits::keep_bodies_on_board(scenario); // A size, a profile or a parent may have changed.
    });
}

/// Renames the entry everywhere, and keeps it chosen if it was.
template <class Entry> void rename(Editor& editor, Id<Entry> from, const std::string& to) {
    const Id<Entry> renamed{to};
    if (renamed == from || !editor.edit("Rename " + from.text(), [&](io::Map& map) {
            edits::rename_entry(map, from, renamed);
        })) {
        return;
    }
    Tab& tab = editor.tab();
    const std::tuple choices{&tab.palette.terrain, &tab.palette.profile, &tab.palette.team,
                             std::get_if<UnitId>(&tab.view.who)};
    if (auto* choice = std::get<Id<Entry>*>(choices); choice != nullptr && *choice == from) {
        *choice = renamed;
    }
}

/// Each asks for a name, adds the entry, and takes up the tool that puts it on the map.
void add_terrain(Editor& editor);
void add_profile(Editor& editor);
void add_team(Editor& editor);

/// Its cells become the first terrain that is left.
void remove_terrain(Editor& editor, TerrainId id);
void remove_profile(Editor& editor, ProfileId id);
void remove_team(Editor& editor, TeamId id);

void set_team_color(Editor& editor, TeamId id, Color color);
/// Changes only this pair, even if the two are part of a larger alliance.
void set_allied(Editor& editor, TeamId a, TeamId b, bool allied);

/// "wet, rough" and back.
template <class Kind> std::string tag_list(const std::vector<Id<Kind>>& tags) {
    std::string text;
    for (const Id<Kind>& tag : tags) {
        text.append(text.empty() ? "" : ", ").append(tag.text());
    }
    return text;
}

template <class Kind> std::vector<Id<Kind>> parse_tag_list(std::string_view text) {
    std::vector<Id<Kind>> tags;
    for (const std::string_view part : base::split(text, ",")) {
        if (Id<Kind> tag{std::string{base::trimmed(part)}};
            !tag.empty() && std::ranges::count(tags, tag) == 0) {
            tags.push_back(std::move(tag));
        }
    }
    return tags;
}

} // namespace rangelab::editor
